import type { ResumeDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { Link } from '@mui/material';
import { ResourceContextProvider, useGetList } from 'react-admin';
import { upload } from '../../api/http';
import { DeleteButton } from '../../ui/record/DeleteButton';
import type { Looks } from '../../ui/Tag';

export const RESUME_TYPES = '.pdf,.docx,.txt';

export const RESUME_STATUS: Looks<ResumeDto['status']> = {
  waiting: ['Reading...', 'progress'],
  read: ['Searchable', 'success'],
  no_text: ['Not searchable', 'warning'],
  broken: ['Could not be read', 'danger'],
};

export const troubleWith = ({ status, problem }: ResumeDto) =>
  status === 'no_text' ? 'It has no text in it, so it is probably a scan.' : problem;

export const listOf = (names: string[]) => new Intl.ListFormat('en-AU').format(new Set(names));

export async function uploadResume(path: string, file: File): Promise<ResumeDto> {
  if (file.size > LIMITS.resumeMegabytes * 1e6) {
    throw new Error(`The file is larger than the limit of ${LIMITS.resumeMegabytes} MB.`);
  }
  return upload('POST', path, file);
}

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

export const ResumeLink = ({ resume }: { resume: ResumeDto }) => (
  <Link href={resume.url} target="_blank" sx={{ overflowWrap: 'anywhere' }}>
    {resume.name}
  </Link>
);

export const DeleteResume = ({ resume }: { resume: ResumeDto }) => (
  <ResourceContextProvider value="resumes">
    <DeleteButton id={resume.id} noun="Resume" name={resume.name} isSmall>
      {resume.sharedWith.length > 0 && (
        <p>{listOf(resume.sharedWith)} will have no resume for them until you choose another.</p>
      )}
      <p>This cannot be undone.</p>
    </DeleteButton>
  </ResourceContextProvider>
);
