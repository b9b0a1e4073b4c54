import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, IsNull, Not } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { OnEvent, OnEvents } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { type Subject, subjectColumns } from '../../core/records/subject.js';
import { Clock } from '../../platform/clock.js';
import type { LeadStatus } from '../leads/lead.entity.js';
import { emailHashOf } from '../leads/marketing/mail-preference.entity.js';
import type { Ending } from './endings.js';
import { columnsFor, Enrolment } from './enrolment.entity.js';
import { CAN_BE_STOPPED, EnrolmentsService } from './enrolments.service.js';
import { BARRED, barTo, findPerson } from './standing.js';

const BY_STATUS: Partial<Record<LeadStatus, Ending>> = {
  ...BARRED,
  booked: 'booked',
  call_done: 'spoke',
  not_ready: 'not_ready',
};

const IS_ABOUT = '(row.lead_id = $1 OR row.candidate_id = $2)';

const hasAddress = (
  address: string,
) => `row.lead_id = (SELECT id FROM leads WHERE email = ${address})
  OR row.candidate_id = (SELECT id FROM candidates WHERE email = ${address})`;

const ADDRESS = `coalesce((SELECT email FROM leads WHERE id = row.lead_id),
  (SELECT email FROM candidates WHERE id = row.candidate_id))`;

/** The events that take someone out of their sequences. */
@Injectable()
export class Stops {
  constructor(
    private readonly clock: Clock,
    private readonly enrolments: EnrolmentsService,
  ) {}

  /** A message's date is in whole seconds, and by its sender's clock. One in the sequence's own thread needs none. */
  @OnEvent('message.received')
  async atReply(tx: EntityManager, { data }: DomainEvent<'message.received'>) {
    const idsOf = (type: string) =>
      data.records.flatMap((one) => (one.type === type ? one.id : []));
    await this.stopWhere(
      tx,
      'replied',
      `(row.lead_id = ANY($1) OR row.candidate_id = ANY($2) OR ${hasAddress('$3')})
       AND (date_trunc('second', row.created_at) <= $4
         OR (SELECT conversation_id FROM messages WHERE id = row.message_id) = $5)`,
      [idsOf('lead'), idsOf('candidate'), data.from, data.sentAt, data.conversationId],
    );
  }

  @OnEvent('lead.enquired')
  async atEnquiry(tx: EntityManager, { subject, data }: DomainEvent<'lead.enquired'>) {
    if (!data.isNew) await this.stopFor(tx, subject, 'enquired');
  }

  @OnEvent('application.received')
  async atApplication(tx: EntityManager, { subject }: DomainEvent<'application.received'>) {
    await this.stopFor(tx, subject, 'applied');
  }

  @OnEvent('call.booked', 'phone_screen.booked', 'interview.confirmed')
  async atBooking(
    tx: EntityManager,
    event: DomainEvent<'call.booked' | 'phone_screen.booked' | 'interview.confirmed'>,
  ) {
    await this.stopFor(tx, event.subject, 'booked');
  }

  @OnEvent('proposal.signed')
  async atSignature(tx: EntityManager, { subject }: DomainEvent<'proposal.signed'>) {
    const isParty = `row.lead_id = ANY(ARRAY(SELECT lead.id FROM proposals proposal JOIN leads lead
      ON lead.id = proposal.lead_id OR lead.client_company_id = proposal.client_company_id
        OR lead.email IN (proposal.contact_email, proposal.sent_to,
          (SELECT email FROM client_companies WHERE id = proposal.client_company_id))
      WHERE proposal.id = $1))`;
    await this.stopWhere(tx, 'signed', isParty, [subject?.id]);
  }

  @OnEvent('address.bounced')
  async atBounce(tx: EntityManager, { data }: DomainEvent<'address.bounced'>) {
    await this.stopWhere(tx, 'bounced', hasAddress('$1'), [data.address]);
  }

  @OnEvent('mail.failed')
  async atRefusal(tx: EntityManager, { data: { message } }: DomainEvent<'mail.failed'>) {
    if (message.fault === 'message')
      await this.stopWhere(tx, 'bounced', 'row.mail_id = $1', [message.id]);
  }

  @OnEvent('address.subscription_changed')
  async atUnsubscribe(tx: EntityManager, { data }: DomainEvent<'address.subscription_changed'>) {
    if (data.isSubscribed) return;
    const isTheirs = `${CAN_BE_STOPPED} AND ${emailHashOf(ADDRESS)} = $1`;
    await this.stopWhere(tx, 'unsubscribed', isTheirs, [data.emailHash]);
  }

  @OnEvent('address.unsubscribes_imported')
  async atImport(tx: EntityManager) {
    const hasUnsubscribed = `${emailHashOf(ADDRESS)} IN
      (SELECT email_hash FROM mail_preferences WHERE unsubscribed_at IS NOT NULL)`;
    await this.stopWhere(tx, 'unsubscribed', hasUnsubscribed, []);
  }

  @OnEvent('call.logged')
  async atCall(tx: EntityManager, { subject, data }: DomainEvent<'call.logged'>) {
    if (data.outcome === 'spoke') await this.stopFor(tx, subject, 'spoke');
  }

  @OnEvent('phone_screen.finished')
  async atScreen(tx: EntityManager, { subject, data }: DomainEvent<'phone_screen.finished'>) {
    if (!data.isUpdate) await this.stopFor(tx, subject, 'spoke');
  }

  @OnEvent('lead.contact_logged')
  async atContact(tx: EntityManager, { subject, data }: DomainEvent<'lead.contact_logged'>) {
    if (data.channel === 'call') await this.stopFor(tx, subject, 'spoke');
  }

  @OnEvent('lead.answered')
  async atAnswer(tx: EntityManager, { subject }: DomainEvent<'lead.answered'>) {
    const isForSilence = `row.lead_id = $1 AND 'enquiry_unanswered' IN
      (row.cause, (SELECT starts_on FROM sequences WHERE id = row.sequence_id))`;
    await this.stopWhere(tx, 'answered', isForSilence, [subject?.id]);
  }

  @OnEvent('lead.status_changed')
  async atStatus(tx: EntityManager, { subject, data }: DomainEvent<'lead.status_changed'>) {
    await this.stopFor(tx, subject, BY_STATUS[data.to]);
  }

  @OnEvent('lead.converted')
  async atConversion(tx: EntityManager, { subject }: DomainEvent<'lead.converted'>) {
    await this.stopFor(tx, subject, 'client');
  }

  @OnEvents('lead.updated', 'candidate.updated')
  async atEdit(tx: EntityManager, events: DomainEvent<'lead.updated' | 'candidate.updated'>[]) {
    for (const {
      subject,
      data: { changes },
    } of events) {
      const reason =
        'email' in changes ? 'address_changed' : changes.status && BARRED[changes.status];
      await this.stopFor(tx, subject, reason);
    }
    // The edit may have given a held email the value that it lacked.
    const ids = Any(events.flatMap(({ subject }) => subject?.id ?? []));
    const theirs = events[0]?.type === 'lead.updated' ? { leadId: ids } : { candidateId: ids };
    const held = { ...theirs, holdReason: Not(IsNull()) };
    await tx.update(Enrolment, held, { nextStepAt: this.clock.now() });
  }

  /** Of two places in one sequence, the one that is further on stays. */
  @OnEvent('record.merged')
  async atMerge(tx: EntityManager, { subject }: DomainEvent<'record.merged'>) {
    if (subject?.type !== 'lead' && subject?.type !== 'candidate') return;
    const who = { type: subject.type, id: subject.id };
    const { leadId = null, candidateId = null } = columnsFor(who);
    const isBehind = `${IS_ABOUT} AND row.ended_at IS NULL AND EXISTS (SELECT FROM enrolments other
      WHERE other.sequence_id = row.sequence_id AND other.ended_at IS NULL
        AND (other.lead_id = $1 OR other.candidate_id = $2)
        AND (cardinality(other.done_step_ids), row.id) > (cardinality(row.done_step_ids), other.id))`;
    await this.stopWhere(tx, 'merged', isBehind, [leadId, candidateId]);
    const person = await findPerson(tx, who);
    if (person) await this.stopFor(tx, subject, await barTo(tx, person, this.clock.now()));
  }

  private async stopFor(tx: EntityManager, subject: Subject | undefined, reason?: Ending) {
    const { leadId, candidateId } = subjectColumns(subject);
    if (reason && (leadId ?? candidateId))
      await this.stopWhere(tx, reason, IS_ABOUT, [leadId, candidateId]);
  }

  private stopWhere(tx: EntityManager, reason: Ending, condition: string, values: unknown[]) {
    return this.enrolments.stopWhere(tx, condition, values, reason, SYSTEM);
  }
}
