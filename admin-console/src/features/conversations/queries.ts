import type { ConversationDto, DraftDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import type { Target } from '../../ui/useComposer';

/** For what live updates do not bring: drafts, and mail that arrives while a reply is typed. */
export const POLLING = { refetchInterval: 10_000 };

export const ABOUT_RESOURCES = {
  lead: 'leads',
  client: 'clients',
  candidate: 'candidates',
  application: 'applications',
  proposal: 'proposals',
  invoice: 'invoices',
} as const;

const FILTERS = {
  lead: 'leadId',
  client: 'clientCompanyId',
  candidate: 'candidateId',
  application: 'applicationId',
  proposal: 'proposalId',
  invoice: 'invoiceId',
  conversation: 'conversationId',
} as const;

export const filterFor = ({ type, id }: Target) => ({ [FILTERS[type]]: id });

export const targetOf = ({ about, conversationId }: DraftDto): Target =>
  about ?? { type: 'conversation', id: conversationId ?? 0 };

export const isSameTarget = (one: Target, two: Target) =>
  one.type === two.type && one.id === two.id;

export const subjectOf = ({ subject }: { subject: string }) => subject || '(No subject)';

export const correspondentOf = ({ correspondent, about }: ConversationDto) =>
  correspondent.name ??
  (about?.type === 'lead' || about?.type === 'candidate' ? about.label : correspondent.address);

export const useInboxCounts = () =>
  useQuery({
    queryKey: ['conversations', 'counts'],
    queryFn: () => api.get('/api/admin/conversations/counts'),
  }).data;
