import type { CandidateDto, JobRoleDto } from '@firstday/backend/api';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { requiredText } from '../../ui/form/validators';
import { AddMatchButton } from './AddMatchButton';
import { MatchesPanel } from './MatchesPanel';
import { ShareButton } from './ShareButton';

const nameAndPlace = ({ fullName, location }: CandidateDto) =>
  [fullName, location].filter(Boolean).join(', ');

export const Shortlist = ({ role }: { role: JobRoleDto }) => (
  <MatchesPanel
    title="Shortlist"
    filter={{ jobRoleId: role.id }}
    empty="Nobody yet. Shortlist people once they are screened. The client sees them only when you present them."
    action={(matches) => (
      <>
        <AddMatchButton label="Add by name" jobRoleId={role.id}>
          <ReferenceInput source="candidateId" reference="candidates">
            <AutocompleteInput
              label="Candidate"
              helperText={false}
              optionText={nameAndPlace}
              validate={requiredText('Choose a candidate')}
            />
          </ReferenceInput>
        </AddMatchButton>
        <ShareButton
          role={role}
          unshared={matches.filter(
            ({ isRoleHiring, sharedAt, status, presentation }) =>
              isRoleHiring && !sharedAt && status !== 'reject' && presentation === 'ready',
          )}
        />
      </>
    )}
  />
);
