import type { Edit } from '../../platform/database/editing.js';
import type { Client } from './client.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** `bySigning` is the number of the proposal that made them a client. A plain conversion is `lead.converted`. */
    'client.created': { client: Client; bySigning?: string };
    'client.updated': Edit<Client>;
    'client.noted': { body: string };
    'client.contact_added': { fullName: string; email: string };
    'client.access_changed': {
      clientCompanyId: number;
      email: string;
      fullName: string;
      isWithdrawn: boolean;
    };
    /** Published with the client and its leads locked. */
    'client.deleting': { client: Client };
    'client.deleted': undefined;
  }
}
