import type { RecordDefinition } from '../records/record-definition.js';

export const STAFF_RECORD: RecordDefinition = {
  table: 'staff',
  noun: 'staff account',
  personalData: {
    columns: {
      email: 'address',
      first_name: 'name',
      last_name: 'name',
      signature: 'text',
      password_hash: 'generated',
      role: 'generated',
      feed_hash: 'generated',
      hours: 'generated',
      today_scope: 'generated',
    },
    staffColumns: ['email', 'first_name', 'last_name', 'signature'],
  },
};
