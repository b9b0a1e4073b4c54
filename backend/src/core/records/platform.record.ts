/** The platform layer is below record definitions, so its tables are declared here. */

import type { RecordDefinition } from './record-definition.js';

export const MIGRATION_RECORD: RecordDefinition = {
  table: 'migrations',
  noun: 'migration',
  personalData: {
    columns: {
      name: 'generated',
    },
  },
};

export const SECRET_RECORD: RecordDefinition = {
  table: 'secrets',
  noun: 'secret',
  personalData: {
    columns: {
      name: 'generated',
      value: 'generated',
    },
  },
};

/** The PDFs of signed agreements, invoices, credit notes and mailed statements. */
export const STORED_FILE_RECORD: RecordDefinition = {
  table: 'stored_files',
  noun: 'stored file',
  personalData: {
    columns: {
      name: 'generated',
      media_type: 'generated',
      sha256: 'generated',
    },
  },
};
