import type { Edit } from '../../platform/database/editing.js';
import type { Fact } from '../../shared/facts.js';
import type { Client } from '../clients/client.entity.js';
import type { ContactDto } from './form.dto.js';
import type { LogContactDto } from './lead.dto.js';
import type { Lead, LeadStatus } from './lead.entity.js';
import type { Submission } from './submission.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'lead.created': { lead: Lead };
    /** Any field but the status. */
    'lead.updated': Edit<Lead>;
    'lead.status_changed': { from: LeadStatus; to: LeadStatus };
    'lead.noted': { body: string };
    'lead.form_sent': {
      kind: Submission['kind'];
      form: string;
      message?: string | null;
      facts: Fact[];
      isNew: boolean;
      isSetAside: boolean;
    };
    /** Follows `lead.form_sent` for a contact or booking form. */
    'lead.assigned_in_turn': { ownerId: number };
    'lead.enquired': { enquiry: ContactDto; facts: Fact[]; isNew: boolean };
    'turns.changed': { names: string[] };
    'lead.contact_logged': { channel: LogContactDto['channel']; notes?: string | null };
    /** It no longer waits for a reply. */
    'lead.answered': undefined;
    'lead.reply_overdue': { lead: Lead; occasion: string };
    'lead.subscription_changed': { isSubscribed: boolean };
    'lead.converted': { client: Client; isNewClient: boolean };
    /** Its client is being deleted. `status` is the one that it goes back to, if it changes. */
    'lead.lost_client': { companyName: string; status: LeadStatus | null };
    /** Published with the leads and the calendar of calls locked. */
    'lead.deleting': { ids: number[] };
    'lead.deleted': undefined;
    /** It came just before a spam wave was noticed. Later ones are set aside from the start. */
    'lead.set_aside': undefined;
    /** It is no longer set aside. */
    'lead.released': { lead: Lead };
    'wave.began': undefined;
    /** The forms have stopped, or nothing is left to review. */
    'wave.ended': undefined;
    'wave.summarised': { total: number; unusual: number };
  }
}
