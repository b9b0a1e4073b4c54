import type { ResumeDto } from '@firstday/backend/api';
import { useGetList } from 'react-admin';

/** Oldest first, and watched while any is being read. Null is for those that are nobody's yet. */
export const useResumes = (candidateId: number | null) =>
  useGetList<ResumeDto>(
    'resumes',
    {
      filter: { candidateId: [candidateId] },
      sort: { field: 'id', order: 'ASC' },
      pagination: { page: 1, perPage: 100 },
    },
    {
      refetchInterval: ({ state }) =>
        state.data?.data.some(({ status }) => status === 'waiting') === true && 1_000,
    },
  );
