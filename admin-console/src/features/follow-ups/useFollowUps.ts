import type { FollowedUpInput, FollowUpDto } from '@firstday/backend/api';
import { keepPreviousData } from '@tanstack/react-query';
import { useGetList } from 'react-admin';

/** For each kind of record: the console's resource, and the list's filter for one record. */
export const FOLLOWED_UP = {
  lead: { resource: 'leads', key: 'leadId' },
  client: { resource: 'clients', key: 'clientCompanyId' },
  candidate: { resource: 'candidates', key: 'candidateId' },
  job_role: { resource: 'roles', key: 'jobRoleId' },
  proposal: { resource: 'proposals', key: 'proposalId' },
  invoice: { resource: 'invoices', key: 'invoiceId' },
} as const;

export const onRecord = ({ type, id }: FollowedUpInput) => ({ [FOLLOWED_UP[type].key]: id });

/** Open ones come soonest first, and finished ones latest first. */
export const useFollowUps = (
  filter: Record<string, unknown> & { isDone: boolean },
  perPage = 100,
  refetchInterval?: number,
) =>
  useGetList<FollowUpDto>(
    'follow-ups',
    {
      filter,
      pagination: { page: 1, perPage },
      sort: filter.isDone ? { field: 'doneAt', order: 'DESC' } : { field: 'dueOn', order: 'ASC' },
    },
    { refetchInterval, placeholderData: keepPreviousData },
  );
