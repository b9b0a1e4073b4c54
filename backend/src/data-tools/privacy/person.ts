/** Works out who a privacy request is about. */
import type { EntityManager } from 'typeorm';
import { spellingsOf } from '../../core/records/old-spellings.js';
import { ERASED, type Person } from '../../core/records/personal-data.js';
import { identityIn, type RecordKind } from '../../core/records/record-definition.js';
import { subjectColumns } from '../../core/records/subject.js';
import { Referee } from '../../modules/candidates/checks/references/referee.entity.js';
import { areClearlyDifferent } from '../../modules/candidates/names.js';
import { writerNameIn } from '../../modules/leads/writers.js';
import { addressArrayOf, isSameAddress } from '../../platform/email-address.js';
import { notFound } from '../../platform/http/errors.js';
import { FormerIdentity } from '../merge/former-identity.entity.js';
import { PEOPLE } from '../record-routes.js';

const REFEREE = { noun: 'referee', path: 'api/admin/referees' } as const;

/** A contact may have no row of their own, so they are named by their address and their client's id. */
export const contactAt = (email: string) => ({ noun: 'contact', email }) as const;

/** What a request starts from: a lead, a candidate, a referee or a client's contact. */
export type PersonKind = RecordKind | typeof REFEREE | ReturnType<typeof contactAt>;
export const PERSON_KINDS = [...PEOPLE, REFEREE];

export interface FoundPerson extends Person {
  /** The names of other people who have one of their addresses, and whose records stay. */
  sharedWith: string[];
  /** The names of other people whose forms are on their lead, and go with it. */
  otherWriters: string[];
  /** Those of their names and addresses that are also a staff account's. */
  staffDetails: string[];
}

/** A row that gives one of the person's addresses, or is otherwise linked to them. */
interface Holder {
  type: 'lead' | 'candidate' | 'client' | 'contact' | 'proposal' | 'application' | 'referee';
  id: number;
  name: string | null;
  email: string | null;
  phone: string | null;
  clientId: number | null;
}

const HOLDERS = `
  SELECT 'lead' AS type, id, full_name AS name, email, phone, client_company_id AS "clientId"
    FROM leads WHERE email = ANY($1)
  UNION ALL SELECT 'candidate', id, full_name, email, phone, NULL FROM candidates WHERE email = ANY($1)
  UNION ALL SELECT 'lead', lead.id, full_name, value, phone, client_company_id
    FROM former_identities JOIN leads lead ON lead.id = lead_id WHERE kind = 'email' AND value = ANY($1)
  UNION ALL SELECT 'candidate', candidate.id, full_name, value, phone, NULL
    FROM former_identities JOIN candidates candidate ON candidate.id = candidate_id
    WHERE kind = 'email' AND value = ANY($1)
  UNION ALL SELECT 'client', id, contact_name, email, phone, id FROM client_companies
    WHERE email = ANY($1) OR (contact_name = ANY($2) AND id = ANY($3))
  UNION ALL SELECT 'contact', id, full_name, email, NULL, client_company_id FROM portal_contacts WHERE email = ANY($1)
  UNION ALL SELECT 'application', id, full_name, email, phone, NULL FROM applications WHERE email = ANY($1)
  UNION ALL SELECT 'referee', id, full_name, email, phone, NULL FROM referees WHERE email = ANY($1)
  UNION ALL SELECT 'proposal', id, contact_person, NULL, NULL, client_company_id FROM proposals
    WHERE contact_email = ANY($1) OR sent_to = ANY($1)
  ORDER BY 1, 2`;

/** What was typed into forms under their records, perhaps by someone else. */
const FORMS = `
  SELECT ${writerNameIn('answers')} AS name, answers ->> 'phone' AS phone, true AS "isOnLead"
    FROM submissions WHERE lead_id = ANY($1)
  UNION SELECT full_name, phone, true FROM bookings WHERE lead_id = ANY($1)
  UNION SELECT full_name, phone, false FROM applications WHERE candidate_id = ANY($2)
  UNION SELECT full_name, phone, false FROM earlier_submissions
    WHERE application_id IN (SELECT id FROM applications WHERE candidate_id = ANY($2))
  ORDER BY 1, 2`;

const ROLES = `
  SELECT id, client_company_id AS "clientId" FROM job_roles WHERE id IN (
    SELECT job_role_id FROM matches WHERE candidate_id = ANY($1)
    UNION SELECT job_role_id FROM placements WHERE candidate_id = ANY($1))`;

const OTHER_CLIENTS = `
  SELECT id FROM client_companies
  WHERE email = ANY($1) OR ${addressArrayOf('billing_email')} && $1 OR converted_from_lead_id = ANY($2)`;

const STAFF = `SELECT email, first_name || ' ' || last_name AS name FROM staff`;

const distinct = <T>(values: (T | null | undefined)[]) =>
  [...new Set(values)].filter((value): value is T => Boolean(value));

/** The details that are known to be one person's. */
class Identity {
  readonly name = new Set<string>();
  readonly email = new Set<string>();
  readonly phone = new Set<string>();
  readonly ids = {
    lead: new Set<number>(),
    candidate: new Set<number>(),
    client: new Set<number>(),
  };
  readonly proposalIds = new Set<number>();
  /** Those of the record that the request is about. A vaguer one found later could match a relative. */
  private firstRecordNames?: string[];

  /** An office or a family may share an address, so a clearly different name is another person. */
  isCalled(name: string | null): boolean {
    return !name || (this.firstRecordNames ?? []).some((own) => !areClearlyDifferent(own, name));
  }

  add(kind: 'name' | 'email' | 'phone' | undefined, value: unknown): void {
    if (kind && value && typeof value === 'string') this[kind].add(value);
  }

  /** Adds a lead or a candidate, with all that merges have set aside from it. */
  async addRecord(tx: EntityManager, kind: RecordKind, id: number): Promise<boolean> {
    if (this.ids[kind.noun].has(id)) return true;
    const [row] = await tx.query<Record<string, unknown>[]>(
      `SELECT * FROM ${kind.table} WHERE id = $1`,
      [id],
    );
    if (!row) return false;
    this.ids[kind.noun].add(id);
    for (const field of kind.fields) this.add(identityIn(kind, field), row[field.column]);
    for (const former of await tx.findBy(FormerIdentity, subjectColumns({ type: kind.noun, id })))
      // Someone else's erasure may have blanked it.
      if (former.value !== ERASED) this.add(former.kind, former.value);
    this.firstRecordNames ??= [...this.name];
    return true;
  }

  async addReferee(tx: EntityManager, id: number): Promise<boolean> {
    const referee = await tx.findOneBy(Referee, { id });
    if (!referee) return false;
    this.add('name', referee.fullName);
    this.add('email', referee.email);
    this.add('phone', referee.phone);
    this.firstRecordNames = [...this.name];
    return true;
  }

  async addContact(tx: EntityManager, clientId: number, email: string): Promise<boolean> {
    const holders = await tx.query<Holder[]>(HOLDERS, [await spellingsOf(tx, email), [], []]);
    // In the order by which the client's page names them.
    const [contact] = ['client', 'lead', 'contact'].flatMap((type) =>
      holders.filter((one) => one.type === type && one.clientId === clientId && one.name),
    );
    if (!contact) return false;
    for (const detail of ['name', 'email', 'phone'] as const) this.add(detail, contact[detail]);
    this.firstRecordNames = [...this.name];
    return true;
  }

  start(tx: EntityManager, kind: PersonKind, id: number): Promise<boolean> {
    if (kind.noun === 'contact') return this.addContact(tx, id, kind.email);
    return kind.noun === 'referee' ? this.addReferee(tx, id) : this.addRecord(tx, kind, id);
  }

  /**
   * Follows their addresses until no more turn up: those that a merge set aside, and that of a client
   * whose contact they are. One that was merely corrected is not followed, as it may be a stranger's.
   * Returns the rows that have one of the addresses, but are someone else's.
   */
  async follow(tx: EntityManager): Promise<Holder[]> {
    const size = () => this.name.size + this.email.size + this.ids.client.size;
    const before = size();
    for (const spelling of await spellingsOf(tx, ...this.email)) this.email.add(spelling);
    const others: Holder[] = [];
    const known = [[...this.email], [...this.name], [...this.ids.client]];
    for (const holder of await tx.query<Holder[]>(HOLDERS, known)) {
      if (!this.isCalled(holder.name)) {
        others.push(holder);
        continue;
      }
      const kind = PEOPLE.find(({ noun }) => noun === holder.type);
      if (kind) await this.addRecord(tx, kind, holder.id);
      if (holder.clientId) this.ids.client.add(holder.clientId);
      if (holder.type === 'proposal') this.proposalIds.add(holder.id);
      // A proposal may give only a first name, which would then be erased from others' text.
      else
        for (const detail of ['name', 'email', 'phone'] as const) this.add(detail, holder[detail]);
    }
    return size() > before ? this.follow(tx) : others;
  }
}

export async function findPerson(
  tx: EntityManager,
  kind: PersonKind,
  id: number,
): Promise<FoundPerson> {
  const identity = new Identity();
  if (!(await identity.start(tx, kind, id))) throw notFound(kind.noun);
  const others = await identity.follow(tx);
  const [names, emails] = [[...identity.name], [...identity.email]];
  const [leadIds, candidateIds] = [[...identity.ids.lead], [...identity.ids.candidate]];

  const forms = await tx.query<(Pick<Holder, 'name' | 'phone'> & { isOnLead: boolean })[]>(FORMS, [
    leadIds,
    candidateIds,
  ]);
  for (const { name, phone } of forms) if (identity.isCalled(name)) identity.add('phone', phone);
  const roles = await tx.query<{ id: number; clientId: number }[]>(ROLES, [candidateIds]);
  const clients = await tx.query<{ id: number }[]>(OTHER_CLIENTS, [emails, leadIds]);
  const staff = (await tx.query<Record<'email' | 'name', string>[]>(STAFF)).flatMap(
    ({ email, name }) => [email, name],
  );
  const staffDetails = [...emails, ...names].filter((detail) => staff.includes(detail));
  const othersEmails = others.map(({ email }) => email);
  return {
    fullName: names[0] ?? '',
    names,
    emails,
    phones: [...identity.phone],
    ownEmails: emails.filter(
      (email) => ![...staff, ...othersEmails].some((one) => isSameAddress(email, one)),
    ),
    leadIds,
    candidateIds,
    proposalIds: [...identity.proposalIds],
    refereeIds: kind.noun === 'referee' ? [id] : [],
    clientIds: distinct([
      ...identity.ids.client,
      ...clients.map((client) => client.id),
      ...roles.map(({ clientId }) => clientId),
    ]),
    roleIds: roles.map((role) => role.id),
    sharedWith: distinct(others.filter(({ email }) => email).map(({ name }) => name)),
    otherWriters: distinct(
      forms
        .filter(({ name, isOnLead }) => isOnLead && !identity.isCalled(name))
        .map(({ name }) => name),
    ),
    staffDetails,
  };
}
