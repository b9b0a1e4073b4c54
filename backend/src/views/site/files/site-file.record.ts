import type { RecordDefinition } from '../../../core/records/record-definition.js';

export const SITE_FILE_RECORD: RecordDefinition = {
  table: 'site_files',
  noun: 'file on the site',
  personalData: {
    columns: {
      key: 'generated',
      content_type: 'generated',
    },
  },
};
