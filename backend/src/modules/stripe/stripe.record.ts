import type { RecordDefinition } from '../../core/records/record-definition.js';

/** Neither holds anything about a payer: that stays with Stripe. */
export const STRIPE_RECORDS: RecordDefinition[] = [
  {
    table: 'stripe_accounts',
    noun: 'Stripe account',
    personalData: {
      columns: {
        stripe_id: 'generated',
        name: 'generated',
        encrypted_key: 'generated',
        encrypted_signing_secret: 'generated',
        endpoint_id: 'generated',
        endpoint_failure: 'generated',
        failure: 'generated',
      },
    },
  },
  {
    table: 'stripe_checkouts',
    noun: 'online payment',
    personalData: {
      columns: {
        key: 'generated',
        state: 'generated',
        session_id: 'generated',
        url: 'generated',
        intent_id: 'generated',
        returns: 'generated',
      },
    },
  },
];
