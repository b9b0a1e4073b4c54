import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { RowWithSubject } from '../../core/records/subject.js';

/** The records that a message can be filed under, in the order that rows are locked. */
export const LINKED = {
  client: { field: 'clientCompanyId', table: 'client_companies' },
  lead: { field: 'leadId', table: 'leads' },
  candidate: { field: 'candidateId', table: 'candidates' },
  proposal: { field: 'proposalId', table: 'proposals' },
  invoice: { field: 'invoiceId', table: 'invoices' },
} as const;

export type LinkedType = keyof typeof LINKED;

export interface Link {
  type: LinkedType;
  id: number;
  isByAddress: boolean;
}

/** Files a message under one record. A trigger deletes a message that loses its last link. */
@Entity('message_links')
export class MessageLink extends RowWithSubject {
  @Column('integer') @ForeignKey('messages', { onDelete: 'CASCADE' }) @Index() messageId: number;
  /** Otherwise the message is about that record, whoever it is to. */
  @Column('boolean') isByAddress: boolean;
}

/** A link for each record that a row names. */
export const linksIn = (
  row: Partial<Record<(typeof LINKED)[LinkedType]['field'], number | null>>,
  isByAddress = false,
): Link[] =>
  (Object.keys(LINKED) as LinkedType[]).flatMap((type) => {
    const id = row[LINKED[type].field];
    return id ? [{ type, id, isByAddress }] : [];
  });

export const isSameRecord = (one: Omit<Link, 'isByAddress'>, two: Omit<Link, 'isByAddress'>) =>
  one.type === two.type && one.id === two.id;

/** Keeps the first link to each record. */
export const distinctLinks = (links: Link[]): Link[] =>
  links.filter((one, at) => links.findIndex((two) => isSameRecord(one, two)) === at);
