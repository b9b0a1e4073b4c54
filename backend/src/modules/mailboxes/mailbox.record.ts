import type { RecordDefinition } from '../../core/records/record-definition.js';

export const MAILBOX_RECORDS: RecordDefinition[] = [
  {
    table: 'mailboxes',
    noun: 'connected mailbox',
    personalData: {
      columns: {
        address: 'address',
        username: 'address',
        sync_error: 'text',
        send_error: 'text',
        method: 'generated',
        imap_host: 'generated',
        smtp_host: 'generated',
        secret: 'generated',
        access_token: 'generated',
        last_skipped: 'generated',
      },
      staffColumns: ['address', 'username'],
    },
  },
  {
    table: 'mailbox_folders',
    noun: 'mailbox folder',
    personalData: { columns: { path_hash: 'generated' } },
  },
];
