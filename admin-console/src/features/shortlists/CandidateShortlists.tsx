import type { CandidateDto, JobRoleDto } from '@firstday/backend/api';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { requiredText } from '../../ui/form/validators';
import { AddMatchButton } from './AddMatchButton';
import { MatchesPanel } from './MatchesPanel';

const titleAndClient = ({ title, clientCompany }: JobRoleDto) =>
  `${title} at ${clientCompany.companyName}`;

export const CandidateShortlists = ({ candidate }: { candidate: CandidateDto }) => (
  <MatchesPanel
    title="Shortlists"
    filter={{ candidateId: candidate.id }}
    empty="Not on any shortlist."
    action={() => (
      <AddMatchButton label="Add to a shortlist" known={{ candidateId: candidate.id }}>
        <ReferenceInput
          source="jobRoleId"
          reference="roles"
          filter={{ status: ['active', 'paused'] }}
        >
          <AutocompleteInput
            label="Role"
            helperText={false}
            optionText={titleAndClient}
            validate={requiredText('Choose a role')}
          />
        </ReferenceInput>
      </AddMatchButton>
    )}
  />
);
