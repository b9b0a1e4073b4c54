import type { Proposal } from './entities/proposal.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'proposal.created': { proposal: Proposal };
    /** `changes` says in words how the new version differs. */
    'proposal.revised': { version: number; changes: string };
    'proposal.noted': { body: string };
    'proposal.reminders_switched': { isOn: boolean };
    /** A draft can now be signed, whether or not it is mailed. */
    'proposal.opened': undefined;
    'proposal.link_replaced': undefined;
    'proposal.first_read': { proposal: Proposal };
    /** The signature is stored. Its client and role are yet to be set going. */
    'proposal.signed': { version: number };
    /** Follows `proposal.signed`. Its subject is the role, which is now live. */
    'proposal.work_started': {
      proposal: Proposal;
      signerName: string;
      signedAt: Date;
      timeZone: string;
    };
    'proposal.sealed': undefined;
    'proposal.seal_failed': { proposal: Proposal; reason: string };
    'proposal.declined': { proposal: Proposal; reason: string };
    'proposal.expired': undefined;
    'proposal.renewal_requested': { proposal: Proposal };
    'proposal.renewed': { version: number; changes: string };
    'proposal.archived': undefined;
    'proposal.deleted': undefined;
  }
}
