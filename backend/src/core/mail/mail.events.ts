import type { MailMessage } from './mail-message.entity.js';

declare module '../events/event.js' {
  interface EventData {
    'mail.queued': { mailId: number; to: string; subjectLine: string; isInternal: boolean };
    'mail.failed': { message: MailMessage };
    /** The mail server took it, but refused some of its recipients. */
    'mail.partly_refused': { message: MailMessage; addresses: string[]; reason: string };
    /** An attempt to send marketing failed, and it is queued again. */
    'mail.marketing_deferred': undefined;
    'mail.discarded': { mailId: number };
    /** A message went at a later attempt. */
    'mail.recovered': { message: MailMessage };
    /** The mail server refuses the sender's account. It is published once, until `mail.unblocked`. */
    'mail.blocked': { reason: string };
    'mail.unblocked': undefined;
    /** `due` messages were already older than `days`. */
    'mail.retention_set': { days: number; due: number };
  }
}
