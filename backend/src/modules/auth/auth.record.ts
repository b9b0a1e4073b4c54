import type { RecordDefinition } from '../../core/records/record-definition.js';

export const AUTHENTICATOR_RECORD: RecordDefinition = {
  table: 'authenticators',
  noun: 'authenticator',
  personalData: {
    columns: {
      secret: 'generated',
      recovery_hashes: 'generated',
    },
  },
};

export const SESSION_RECORD: RecordDefinition = {
  table: 'sessions',
  noun: 'session',
  personalData: {
    columns: {
      sid: 'generated',
      sess: 'generated',
    },
    staffColumns: ['sess'],
  },
};

export const SIGN_IN_COUNT_RECORD: RecordDefinition = {
  table: 'sign_in_counts',
  noun: 'count of sign-ins',
  personalData: {
    columns: {
      key: 'generated',
    },
  },
};

export const FAMILIAR_PLACE_RECORD: RecordDefinition = {
  table: 'familiar_places',
  noun: 'familiar place',
  personalData: {
    columns: {
      email: 'address',
      place: 'generated',
    },
    staffColumns: ['email'],
  },
};
