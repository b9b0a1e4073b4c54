import { useRecords } from '../../api/records';

/** Oldest first, and watched while any is being read. Null is for those that are nobody's yet. */
export const useResumes = (candidateId: number | null, jobRoleId?: number) =>
  useRecords(
    'resumes',
    {
      filter: { candidateId: [candidateId], jobRoleId },
      sort: { field: 'id', order: 'ASC' },
      pagination: { page: 1, perPage: 100 },
    },
    {
      refetchInterval: ({ state }) =>
        state.data?.data.some(({ status }) => status === 'waiting') === true && 1_000,
    },
  );
