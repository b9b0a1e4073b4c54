import type { InterviewDto } from '@firstday/backend/api';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/http';

/** Whose interviews a change cancels. */
export interface Scope {
  of: Partial<
    Record<'matchId' | 'jobRoleId' | 'candidateId' | 'clientCompanyId', number | number[]>
  >;
  except?: (interview: InterviewDto) => boolean;
}

/** Filling a role leaves its hires' own interviews. */
export const isWithHire = ({ matchStatus }: InterviewDto) => matchStatus === 'hired';

export function interviewsAhead({ of }: Scope) {
  const query = {
    filter: JSON.stringify({ ...of, isAhead: true }),
    sort: '["startsAt","ASC"]',
    range: '[0,999]',
  };
  return queryOptions({
    queryKey: ['interviews', 'ahead', of],
    queryFn: () => api.get('/api/admin/interviews', { query }),
    staleTime: 0,
  });
}

export const within = ({ except }: Scope, all: InterviewDto[]) =>
  all.filter((one) => !except?.(one));
