import type { ResumeDto } from '@firstday/backend/api';
import { ResourceContextProvider } from 'react-admin';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { listOf } from './listOf';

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
