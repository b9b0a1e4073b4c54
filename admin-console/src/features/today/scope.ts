import { createContext, use } from 'react';
import type { Scope } from '../../ui/ScopeSwitch';

interface TodayScope {
  scope: Scope;
  /** A staff member's id, null for nobody, or undefined for anyone. */
  whose?: number | null;
  /** Only where lines can have different owners. */
  showsOwners: boolean;
}

export const TodayScopeContext = createContext<TodayScope>({
  scope: 'everyone',
  showsOwners: true,
});

export const useTodayScope = (): TodayScope => use(TodayScopeContext);
