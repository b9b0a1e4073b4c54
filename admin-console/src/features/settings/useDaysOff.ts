import type { BusinessSettingsDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

/** The holidays and closed days in the year ahead, by default for the state in Settings. */
export const useDaysOff = (state?: BusinessSettingsDto['state']) =>
  useQuery({
    queryKey: ['days-off', state],
    queryFn: () => api.get('/api/admin/days-off', { query: { state } }),
  }).data ?? [];
