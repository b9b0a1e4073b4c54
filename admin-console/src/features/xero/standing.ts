import type { XeroStandingDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';

const STATES = {
  not_connected: ['Not connected', 'neutral'],
  waiting: ['Waiting', 'info'],
  failed: ['Failed', 'danger'],
  held: ['Not sent', 'neutral'],
  in_xero: ['In Xero', 'success'],
  not_sent: ['Not sent', 'neutral'],
} as const;

export const tagOf = ({ state, differences }: XeroStandingDto): readonly [string, Tone] =>
  state === 'in_xero' && differences.length > 0 ? ['Differs', 'warning'] : STATES[state];

export const HOLDS = {
  exported: 'It was exported in a file, and will be linked once that is imported.',
  maybe_exported: 'It may be in an earlier export, and will be linked if it turns up in Xero.',
  other_organisation: 'It is in the Xero organisation that was connected before.',
  earlier: 'It was issued before the date from which invoices go to Xero.',
};

/** What staff need to know of one, as sentences. */
export const remarksOn = ({ hold, reason, differences }: XeroStandingDto): string[] =>
  [hold && HOLDS[hold], reason, ...differences].filter((one) => one !== null);
