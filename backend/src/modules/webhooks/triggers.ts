/** Which of Firstday's own events cause which of a webhook's. The first may change, but not the second. */
import type { EntityManager } from 'typeorm';
import { Activity } from '../../core/activity/activity.entity.js';
import type { DomainEvent, EventRules } from '../../core/events/event.js';
import type { WebhookEventType } from '../../shared/webhook-events.js';
import { leadsKnownAmong } from './payloads.js';

/** An event, and the id of its record. */
export type Trigger = [type: WebhookEventType, id: number];

const ofSubject =
  (type: WebhookEventType) =>
  ({ subject }: Pick<DomainEvent, 'subject'>): Trigger[] =>
    subject ? [[type, subject.id]] : [];

/** For an event whose `data` has the record under `field`. */
const of =
  <Field extends string>(field: Field, type: WebhookEventType) =>
  ({ data }: { data: Record<Field, { id: number }> }): Trigger[] => [[type, data[field].id]];

export const TRIGGERS: EventRules<EntityManager, Trigger[]> = {
  'lead.created': ofSubject('lead.created'),
  'lead.form_sent': (event) =>
    event.data.isNew && !event.data.isSetAside ? ofSubject('lead.created')(event) : [],
  // One that came just before a wave was noticed has been sent already.
  'lead.released': async ({ data: { lead } }, tx): Promise<Trigger[]> =>
    (await tx.existsBy(Activity, { leadId: lead.id, event: 'lead.set_aside' }))
      ? []
      : [['lead.created', lead.id]],
  'lead.status_changed': ofSubject('lead.status_changed'),
  'lead.converted': (event) => [
    ...(event.data.isNewClient ? of('client', 'client.created')(event) : []),
    ...ofSubject('lead.status_changed')(event),
    ...ofSubject('lead.converted')(event),
  ],
  'lead.deleting': async ({ data: { ids } }, tx): Promise<Trigger[]> =>
    (await leadsKnownAmong(tx, ids)).map((id) => ['lead.deleted', id]),
  'lead.restored': ofSubject('lead.restored'),

  'call.booked': of('booking', 'call.booked'),
  'call.moved': of('booking', 'call.moved'),
  'call.cancelled': of('booking', 'call.cancelled'),

  // A signing that converts a lead publishes `lead.converted` too.
  'client.created': ({ data: { client } }): Trigger[] =>
    client.convertedFromLeadId ? [] : [['client.created', client.id]],

  'proposal.created': ofSubject('proposal.created'),
  'proposal.opened': ofSubject('proposal.sent'),
  'proposal.renewed': ofSubject('proposal.sent'),
  'proposal.first_read': ofSubject('proposal.viewed'),
  'proposal.signed': ofSubject('proposal.signed'),
  'proposal.declined': ofSubject('proposal.declined'),
  'proposal.expired': ofSubject('proposal.expired'),

  'role.created': ofSubject('role.created'),
  'advert.published': ofSubject('role.published'),
  'role.updated': (event) =>
    event.data.changes.status ? ofSubject('role.status_changed')(event) : [],
  'role.deleted': ofSubject('role.deleted'),
  'role.restored': ofSubject('role.restored'),

  'candidate.created': ofSubject('candidate.created'),
  'candidate.deleted': ofSubject('candidate.deleted'),
  'candidate.restored': ofSubject('candidate.restored'),

  'application.received': ({ data }): Trigger[] =>
    data.repeat ? [] : [['application.received', data.applicationId]],
  'application.added': of('application', 'application.added'),
  'application.moved': of('application', 'application.stage_changed'),

  'interview.confirmed': of('interview', 'interview.confirmed'),
  'interview.changed': of('interview', 'interview.changed'),
  'interview.cancelled': of('interview', 'interview.cancelled'),

  'placement.confirmed': of('placement', 'placement.confirmed'),
  'placement.withdrawn': of('placement', 'placement.withdrawn'),
  'placement.claimed': of('placement', 'placement.claimed'),

  'invoice.issued': of('invoice', 'invoice.issued'),
  'invoice.overdue': of('invoice', 'invoice.overdue'),
  'payment.recorded': of('invoice', 'invoice.balance_changed'),
  'payment.reversed': of('invoice', 'invoice.balance_changed'),
  'credit_note.issued': of('invoice', 'invoice.balance_changed'),
  'credit_note.voided': of('invoice', 'invoice.balance_changed'),
  'invoice.paid': of('invoice', 'invoice.paid'),
  'invoice.marked_unpaid': of('invoice', 'invoice.marked_unpaid'),
  'invoice.voided': of('invoice', 'invoice.voided'),
};
