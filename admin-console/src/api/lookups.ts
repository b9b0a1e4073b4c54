/** Small, rarely changing things that many screens need. */
import type { BusinessSettingsDto, OutboxSummaryDto, StaffDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { useQuery } from '@tanstack/react-query';
import { useGetList, useGetOne } from 'react-admin';
import { api } from './http';

export const useBusiness = () =>
  useGetOne<BusinessSettingsDto>('settings', { id: 'business' }, { staleTime: MINUTE });

export const useStaff = () =>
  useGetList<StaffDto>(
    'staff',
    {
      pagination: { page: 1, perPage: 1_000 },
      sort: { field: 'name', order: 'ASC' },
      filter: { isActive: true },
    },
    { staleTime: MINUTE },
  ).data ?? [];

export const useOutboxSummary = () =>
  useQuery({
    queryKey: ['outbox-summary'],
    queryFn: () => api<OutboxSummaryDto>('GET', 'admin/outbox/summary'),
    refetchInterval: MINUTE / 2,
  }).data;

export const useOpenAlertCount = () =>
  useGetList(
    'alerts',
    { pagination: { page: 1, perPage: 1 }, filter: { isDismissed: false } },
    { refetchInterval: MINUTE / 2 },
  ).total;
