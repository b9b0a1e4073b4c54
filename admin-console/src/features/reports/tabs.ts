import type { Period } from './periods';

export type TabId = 'overview' | 'hiring' | 'promises' | 'team' | 'spend' | 'receivables' | 'gst';

/** What every tab of Reports is given. */
export interface TabProps {
  period: Period;
  /** For a report of one day. */
  day: string;
  hasFunnel: boolean;
  hasMoney: boolean;
  /** The address of another tab, for the same period. */
  linkTo: (tab: TabId) => string;
}
