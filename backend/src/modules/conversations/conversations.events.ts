import type { HistoryRules } from '../../core/activity/history.js';
import type { Subject } from '../../core/records/subject.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { Message } from './message.entity.js';

interface Stored {
  conversationId: number;
  subjectLine: string;
}

declare module '../../core/events/event.js' {
  interface EventData {
    /** It was written in Firstday, and is in the Outbox. */
    'message.written': Stored & { mailId: number; to: string };
    /** Staff sent it from their own mail program. */
    'message.sent_elsewhere': Stored & { to: string };
    /**
     * A person's email was stored, which an automatic reply is not. `records` are those that it is
     * filed under. With `isPast`, it was in the mailbox before that was connected.
     */
    'message.received': Stored & {
      from: string;
      sentAt: Date;
      records: Subject[];
      isPast: boolean;
    };
    /** It missed some of its recipients, or was sent from a mail program. Others get `mail.failed`. */
    'message.bounced': { message: Message; addresses: string[]; reason: string };
    /** A delivery report says that mail to this address failed. */
    'address.bounced': { address: string };
    'conversation.filed': Stored;
    'conversation.deleted': { conversationId: number };
    /** A message that was to be sent later could not be, and is a draft again. */
    'draft.not_sent': { subjectLine: string; writerId: number; reason: string };
  }
}

const entry = (summary: string, { conversationId, subjectLine }: Stored, mailId?: number) =>
  ({ kind: 'mail', summary, body: subjectLine || null, conversationId, mailId }) as const;

/** A stranger's mail is on no record, so it has no history. */
export const CONVERSATION_HISTORY: HistoryRules = {
  'message.written': ({ subject, data }) =>
    subject ? entry(`Wrote an email to ${data.to}`, data, data.mailId) : [],
  'message.sent_elsewhere': ({ subject, data }) =>
    subject ? entry(`Emailed ${data.to}`, data) : [],
  'message.received': ({ subject, data }) =>
    subject && !data.isPast ? entry(`Email from ${data.from}`, data) : [],
  'conversation.filed': ({ data }) => entry('Filed a conversation here', data),
  'conversation.deleted': ({ subject }) =>
    subject ? { kind: 'deleted', summary: 'Deleted a conversation' } : [],
};

export const CONVERSATION_ALERTS: AlertRules = {
  'message.bounced': ({ data: { message, addresses, reason } }) => ({
    alertType: 'message_failed',
    occasion: `message ${message.id} bounced ${message.bounce?.length ?? 0}`,
    message: `The email “${message.subject}” was not delivered to ${addresses.join(', ')}`,
    email: addresses[0],
    owner: message.writerId,
    facts: labelled({ Reason: reason, 'What to do': 'Check the address, and write again.' }),
  }),
  'draft.not_sent': ({ data: { subjectLine, writerId, reason } }) => ({
    alertType: 'message_failed',
    message: `The scheduled email “${subjectLine}” was not sent`,
    owner: writerId,
    facts: labelled({ Reason: reason }),
  }),
};
