import type { PortalMatchDto, ProposeInterviewDto } from '@firstday/backend/api';
import { createContext, use } from 'react';

/** What the dashboard can do. The portal does it on the server, and the demo within the page. */
export interface PortalActions {
  setRoleStatus: (id: number, status: 'active' | 'paused') => Promise<void>;
  setMatchStatus: (id: number, status: PortalMatchDto['status']) => Promise<void>;
  view: (id: number) => Promise<void>;
  addNote: (id: number, content: string) => Promise<void>;
  proposeInterview: (id: number, proposal: ProposeInterviewDto) => Promise<void>;
  cancelInterviewRequest: (id: number) => Promise<void>;
  askForHelp: (message: string) => Promise<void>;
  isDemo?: boolean;
}

export const PortalActionsContext = createContext<PortalActions | null>(null);

/** The agency's holidays and closed days, as dates. */
export const DaysOffContext = createContext<string[]>([]);

export function usePortalActions(): PortalActions {
  const actions = use(PortalActionsContext);
  if (!actions) throw new Error('Portal actions are used outside a dashboard.');
  return actions;
}
