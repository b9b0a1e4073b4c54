/** Someone whom staff ring or text from their own phone, and the record that it is logged on. */
export interface Callee {
  type: 'lead' | 'client' | 'candidate' | 'application';
  id: number;
  name: string;
  phone: string | null;
  /** For an application, whose calls and follow-ups are its candidate's. */
  candidateId?: number;
  /** The follow-up that prompted the call. */
  followUpId?: number;
}

export interface Reachable {
  id: number;
  phone: string | null;
  fullName?: string;
  contactName?: string;
  companyName?: string | null;
  candidateId?: number;
}

export const calleeOf = (type: Callee['type'], record: Reachable): Callee => ({
  type,
  id: record.id,
  name: record.fullName ?? (record.contactName || record.companyName) ?? '',
  phone: record.phone,
  candidateId: record.candidateId,
});

/** The record that holds their history and follow-ups. */
export const recordOf = ({ type, id, candidateId = id }: Callee) =>
  type === 'application' ? ({ type: 'candidate', id: candidateId } as const) : { type, id };

/** A number as a `tel:` or `sms:` link needs it. */
export const dialled = (phone: string) => phone.replace(/[^\d+]/g, '');
