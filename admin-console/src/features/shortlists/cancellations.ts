import type { InterviewDto } from '@firstday/backend/api';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/http';
import { inParts } from '../../ui/list/inParts';

/** Whose interviews a change cancels. */
export interface Scope {
  of: Partial<
    Record<'matchId' | 'jobRoleId' | 'candidateId' | 'clientCompanyId', number | number[]>
  >;
  except?: (interview: InterviewDto) => boolean;
}

/** Filling a role leaves its hires' own interviews. */
export const isWithHire = ({ matchStatus }: InterviewDto) => matchStatus === 'hired';

async function readAhead(of: Scope['of']) {
  const [name, ids] = Object.entries(of).find(([, value]) => Array.isArray(value)) ?? [];
  const filters = name
    ? inParts([ids ?? []].flat()).map((part) => ({ ...of, [name]: part }))
    : [of];
  const parts = await Promise.all(
    filters.map((filter) =>
      api.get('/api/admin/interviews', {
        query: {
          filter: JSON.stringify({ ...filter, isAhead: true }),
          sort: '["startsAt","ASC"]',
          range: '[0,999]',
        },
      }),
    ),
  );
  return parts.flat();
}

export const interviewsAhead = ({ of }: Scope) =>
  queryOptions({
    queryKey: ['interviews', 'ahead', of],
    queryFn: () => readAhead(of),
    staleTime: 0,
  });

export const within = ({ except }: Scope, all: InterviewDto[]) =>
  all.filter((one) => !except?.(one));
