/** What deals with each type of alert, where that happens in another module than raises it. */
import { type EntityManager, In, LessThan } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import type { Subject } from '../../core/records/subject.js';
import { DAY } from '../../shared/dates.js';
import type { AlertContext, AlertRules, Closing } from './alert-rules.js';
import type { AlertType } from './alert.entity.js';

interface Act {
  actor: Actor;
  subject?: Subject;
}

const closes =
  (...types: AlertType[]) =>
  (): Closing => ({ closes: types });

/** What a client or a candidate does is itself news, so it closes nothing. */
const ifByStaff =
  (...types: AlertType[]) =>
  ({ actor }: Act): Closing | undefined =>
    actor.type === 'staff' ? { closes: types } : undefined;

/** News of one candidate for one role, which staff's next step with them answers. */
const NEWS: AlertType[] = ['client_action', 'hiring_news'];
const nextStep = ifByStaff(...NEWS);

/** Getting in touch with whoever the subject is. */
const contact = ifByStaff('help_requested');

const proposalsIn = async (tx: EntityManager, condition: string, id?: number) =>
  In(
    (await tx.query<{ id: number }[]>(`SELECT id FROM proposals WHERE ${condition}`, [id])).map(
      (row) => row.id,
    ),
  );

/** Work has begun on the role that a signature opened. */
const signatureOf = async ({ subject }: Act, { tx }: AlertContext): Promise<Closing> => ({
  closesWhere: {
    alertType: 'proposal_signed',
    proposalId: await proposalsIn(tx, 'job_role_id = $1', subject?.id),
  },
});

const SAME_PARTY = `lead_id = (SELECT lead_id FROM proposals WHERE id = $1)
  OR client_company_id = (SELECT client_company_id FROM proposals WHERE id = $1)`;

/** A proposal that is sent answers its own request, and any that the same client declined. */
const proposalSent = async ({ subject }: Act, { tx }: AlertContext): Promise<Closing[]> => [
  { closes: ['proposal_requested', 'proposal_declined'] },
  {
    closesWhere: {
      alertType: In(['proposal_requested', 'proposal_declined']),
      proposalId: await proposalsIn(
        tx,
        `status IN ('declined', 'expired') AND (${SAME_PARTY})`,
        subject?.id,
      ),
    },
  },
];

const dueTo = (cause: string): Closing => ({ closesWhere: { cause } });

const invoiceUnneeded = ({ data }: { data: { placement: { id: number } } }) =>
  dueTo(`placement ${data.placement.id}`);

export const CLOSING_ALERTS: AlertRules = {
  'lead.status_changed': ({ data: { to } }) =>
    ['call_done', 'not_ready', 'closed', 'dnq'].includes(to)
      ? { closes: ['call_booked'] }
      : undefined,
  'lead.converted': closes('call_booked'),
  'call.logged': ifByStaff('call_booked', 'help_requested'),
  'text.logged': contact,
  'message.sent_elsewhere': closes('help_requested'),
  'message.written': ifByStaff('help_requested', 'message_failed'),
  'conversation.filed': ({ data }) => dueTo(`conversation ${data.conversationId}`),
  'conversation.deleted': ({ data }) => dueTo(`conversation ${data.conversationId}`),
  'mail.discarded': ({ data }) => dueTo(`mail ${data.mailId}`),

  'proposal.opened': proposalSent,
  'proposal.renewed': proposalSent,
  'proposal.signed': closes('proposal_viewed', 'proposal_declined', 'proposal_requested'),
  'proposal.declined': closes('proposal_viewed'),
  'proposal.expired': closes('proposal_viewed'),
  'proposal.archived': closes('proposal_signed'),
  'proposal.sealed': closes('seal_failed'),
  'brief.approved': signatureOf,
  'advert.published': signatureOf,
  'shortlist.shared': async (event, context) => [
    await signatureOf(event, context),
    { closesWhere: { alertType: 'runners_up', jobRoleId: event.subject?.id ?? 0 } },
  ],
  'role.ended': async (event, context) => [
    await signatureOf(event, context),
    ifByStaff(
      ...NEWS,
      'new_application',
      'applicant_withdrew',
      'interview_requested',
      'brief_confirmed',
      'advert_held',
      'runners_up',
    )(event),
  ],

  'application.received': ({ data }, { now }) =>
    // A small file may still fit on the day that a larger one did not.
    data.isResumeKept
      ? { closesWhere: { alertType: 'low_storage', createdAt: LessThan(new Date(+now - DAY)) } }
      : undefined,
  'application.moved': ({ actor, data: { application, from, isImplied } }) => {
    if (actor.type !== 'staff' || isImplied)
      return from === 'new' ? { closes: ['new_application'] } : undefined;
    return [
      { closes: [...NEWS, 'new_application', 'applicant_withdrew'] },
      { closesWhere: { alertType: 'reference_answered', candidateId: application.candidateId } },
    ];
  },
  'application.reviewed': ({ data }) =>
    data.qualified === null ? undefined : { closes: ['new_application'] },
  'application.deleted': closes('new_application', 'applicant_withdrew'),
  'shortlist.replied': nextStep,
  'shortlist.moved': nextStep,
  'shortlist.removed': nextStep,
  'interview.invited': nextStep,
  'interview.confirmed': nextStep,
  'interview.changed': nextStep,
  'offer.made': nextStep,
  'placement.confirmed': (event) => [
    nextStep(event),
    { closesWhere: { alertType: 'reference_answered', candidateId: event.subject?.and?.id ?? 0 } },
  ],

  'invoice.issued': ({ data: { invoice } }) =>
    invoice.placementId === null ? undefined : dueTo(`placement ${invoice.placementId}`),
  'placement.fee_waived': invoiceUnneeded,
  'placement.withdrawn': invoiceUnneeded,
  'placement.deleted': invoiceUnneeded,
  'mail.queued': ({ subject, data }) =>
    subject?.type === 'invoice' && !data.isInternal ? { closes: ['invoice_held'] } : undefined,
  'invoice.paid': closes('invoice_overdue', 'invoice_held'),
  'invoice.voided': closes('invoice_overdue', 'invoice_held'),
};
