import type {
  BriefDto,
  ChooseInterviewTimeDto,
  GiveVerdictDto,
  MakeOfferDto,
  OpenSlotsDto,
  PortalDocumentsDto,
  PortalMatchStatusDto,
  ProposeInterviewDto,
  RequestRoleDto,
  SaveBriefDto,
} from '@firstday/backend/api';
import { createContext, use } from 'react';

/** What the dashboard can do. The portal does it on the server, and the demo within the page. */
export interface PortalActions {
  loadRole: (id: number) => Promise<void>;
  loadMoreRoles: () => Promise<void>;
  readDocuments: () => Promise<PortalDocumentsDto>;
  requestRole: (request: RequestRoleDto) => Promise<void>;
  askForHelp: (message: string) => Promise<void>;

  setRoleStatus: (id: number, status: 'active' | 'paused') => Promise<void>;
  readBrief: (id: number) => Promise<BriefDto>;
  saveBrief: (id: number, brief: SaveBriefDto) => Promise<void>;

  /** These take the id of a match. */
  setMatchStatus: (id: number, change: PortalMatchStatusDto) => Promise<void>;
  view: (id: number) => Promise<void>;
  addNote: (id: number, content: string) => Promise<void>;
  readSlots: (id: number) => Promise<OpenSlotsDto>;
  proposeInterview: (id: number, proposal: ProposeInterviewDto) => Promise<void>;
  cancelInterviewRequest: (id: number) => Promise<void>;
  moveInterview: (id: number, choice: ChooseInterviewTimeDto) => Promise<void>;
  cancelInterview: (id: number) => Promise<void>;
  giveVerdict: (id: number, verdict: GiveVerdictDto) => Promise<void>;
  makeOffer: (id: number, offer: MakeOfferDto) => Promise<void>;
  withdrawOffer: (id: number) => Promise<void>;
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
