import type { DayOffDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

/** The holidays and closed days in the year ahead, by default for the state in Settings. */
export const useDaysOff = (state?: string) =>
  useQuery({
    queryKey: ['days-off', state],
    queryFn: () => api<DayOffDto[]>('GET', `admin/days-off${state ? `?state=${state}` : ''}`),
  }).data ?? [];
