import type { Period } from './periods';

export type TabId = 'overview' | 'hiring' | 'promises' | 'team' | 'spend';

/** What every tab of Reports is given. */
export interface TabProps {
  period: Period;
  hasFunnel: boolean;
  hasMoney: boolean;
  /** The address of another tab, for the same period. */
  linkTo: (tab: TabId) => string;
}
