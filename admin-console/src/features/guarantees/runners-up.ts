import type { RunnerUpDto } from '@firstday/backend/api';
import { REACHED } from '@firstday/backend/guarantees';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useRunnersUp = (id: number, enabled = true) =>
  useQuery({
    queryKey: ['runners-up', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/runners-up', { path: { id } }),
    enabled,
    staleTime: 0,
  });

/** What whoever rings them should know. */
export const backgroundOf = ({ reached, rejectionReason, wasTold }: RunnerUpDto): string =>
  [REACHED[reached], rejectionReason && `Turned down: ${rejectionReason}`, wasTold && 'Was told no']
    .filter(Boolean)
    .join(' · ');
