import type { RecordDefinition } from '../records/record-definition.js';

export const TOKEN_RECORD: RecordDefinition = {
  table: 'one_time_tokens',
  noun: 'one-time link',
  personalData: {
    columns: {
      email: 'address',
      purpose: 'generated',
      role: 'generated',
      shown_hash: 'generated',
      mailed_hash: 'generated',
      earlier_hashes: 'generated',
    },
    staffColumns: ['email'],
    clear: [
      {
        where: `row.email = ANY(:ownEmails) OR (row.purpose = 'portal' AND row.email = ANY(:emails))`,
        set: { email: null, is_spent: true },
      },
    ],
  },
};
