/** Small, rarely changing things that many screens need. */
import type { BusinessSettingsDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useResourceContext } from 'react-admin';
import { levelAllows } from '../api/access';
import { api } from '../api/http';
import { useSettings, useRecords } from '../api/records';
import { setAgencyTimeZone } from './time';

function noteTimeZone(business: BusinessSettingsDto) {
  setAgencyTimeZone(business.timeZone);
  return business;
}

export const useBusiness = () =>
  useSettings('business', { staleTime: MINUTE, select: noteTimeZone });

export const useSettingsGaps = () =>
  useQuery({ queryKey: ['settings-gaps'], queryFn: () => api.get('/api/admin/settings/gaps') })
    .data;

export const profileQuery = queryOptions({
  queryKey: ['profile'],
  queryFn: () => api.get('/api/admin/profile'),
  staleTime: MINUTE,
  // An admin may change its access level at any time.
  refetchInterval: MINUTE / 2,
});

export const useProfile = () => useQuery(profileQuery);

export const ACTIVE_STAFF = {
  pagination: { page: 1, perPage: 1_000 },
  sort: { field: 'name', order: 'ASC' },
  filter: { isActive: true },
} as const;

export function useActiveStaff() {
  const { data = [] } = useRecords('staff', ACTIVE_STAFF, { staleTime: MINUTE });
  return data;
}

/** The active staff who may open a kind of record, by default the one on screen. */
export function useAssignees(kind?: string) {
  const resource = useResourceContext({ resource: kind }) ?? '';
  return useActiveStaff().filter(({ role }) => levelAllows(role, 'show', resource));
}

export const useOutboxSummary = () =>
  useQuery({
    queryKey: ['outbox-summary'],
    queryFn: () => api.get('/api/admin/outbox/summary'),
    // Closely while something is leaving, so that whoever sent it soon learns of a failure.
    refetchInterval: ({ state }) => Boolean(state.data?.leaving) && 1_500,
  }).data;

/** One's own, and those that are nobody's. */
export function useOpenAlertCount() {
  const me = useProfile().data?.id;
  return useRecords(
    'alerts',
    { pagination: { page: 1, perPage: 1 }, filter: { isDismissed: false, assignedTo: [me, null] } },
    { enabled: me !== undefined },
  ).total;
}
