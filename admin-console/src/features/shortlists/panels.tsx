import type { CandidateDto, InterviewDto, JobRoleDto, MatchDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import type { ReactNode } from 'react';
import { AutocompleteInput, RecordContextProvider, ReferenceInput, useGetList } from 'react-admin';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { needs } from '../../ui/form/inputs';
import { Panel } from '../../ui/record/RecordPage';
import { Row } from '../../ui/Row';
import { LoadFailure } from '../../ui/states';
import { Quiet } from '../../ui/text';
import { MatchLine } from './MatchLine';
import { ShareButton } from './Share';

type Side = { jobRoleId: number } | { candidateId: number };

const ALL = {
  pagination: { page: 1, perPage: 1_000 },
  sort: { field: 'id', order: 'ASC' },
} as const;
const WATCHED = { refetchInterval: MINUTE / 2 };

interface MatchesProps {
  title: string;
  filter: Side;
  empty: string;
  action: (matches: MatchDto[]) => ReactNode;
}

function Matches({ title, filter, empty, action }: MatchesProps) {
  const { data, error, refetch } = useGetList<MatchDto>('matches', { ...ALL, filter }, WATCHED);
  const interviews = useGetList<InterviewDto>(
    'interviews',
    { ...ALL, filter: { ...filter, status: ['proposed', 'confirmed'] } },
    WATCHED,
  );
  return (
    <Panel title={title} action={<Row>{action(data ?? [])}</Row>}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {interviews.error && !error && (
        <LoadFailure error={interviews.error} retry={interviews.refetch} />
      )}
      {data?.length === 0 && <Quiet>{empty}</Quiet>}
      {data?.map((match) => (
        <RecordContextProvider key={match.id} value={match}>
          <MatchLine
            match={match}
            isOnRole={'jobRoleId' in filter}
            interviews={interviews.data?.filter(({ matchId }) => matchId === match.id) ?? []}
          />
        </RecordContextProvider>
      ))}
    </Panel>
  );
}

function AddButton({
  label,
  known,
  children,
}: {
  label: string;
  known: Side;
  children: ReactNode;
}) {
  const dialog = (close: () => void) => (
    <FormDialog<Side>
      title={label}
      label="Add"
      failure="Failed to add to the shortlist"
      submit={(chosen) => api('POST', 'admin/matches', { ...chosen, ...known }).then(close)}
      onClose={close}
    >
      {children}
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant="text" dialog={dialog}>
      {label}
    </DialogButton>
  );
}

const nameAndPlace = ({ fullName, location }: CandidateDto) =>
  [fullName, location].filter(Boolean).join(', ');
const titleAndClient = ({ title, clientCompany }: JobRoleDto) =>
  `${title} at ${clientCompany.companyName}`;

export const Shortlist = ({ role }: { role: JobRoleDto }) => (
  <Matches
    title="Shortlist"
    filter={{ jobRoleId: role.id }}
    empty="Nobody yet. Add people from below. The client sees them only once you share them."
    action={(matches) => (
      <>
        <AddButton label="Add by name" known={{ jobRoleId: role.id }}>
          <ReferenceInput source="candidateId" reference="candidates">
            <AutocompleteInput
              label="Candidate"
              helperText={false}
              optionText={nameAndPlace}
              validate={needs('Choose a candidate')}
            />
          </ReferenceInput>
        </AddButton>
        <ShareButton
          role={role}
          unshared={matches.filter(
            ({ isRoleHiring, sharedAt, status }) =>
              isRoleHiring && !sharedAt && status !== 'reject',
          )}
        />
      </>
    )}
  />
);

export const CandidateShortlists = ({ candidate }: { candidate: CandidateDto }) => (
  <Matches
    title="Shortlists"
    filter={{ candidateId: candidate.id }}
    empty="Not on any shortlist."
    action={() => (
      <AddButton label="Add to a shortlist" known={{ candidateId: candidate.id }}>
        <ReferenceInput
          source="jobRoleId"
          reference="roles"
          filter={{ status: ['active', 'paused'] }}
        >
          <AutocompleteInput
            label="Role"
            helperText={false}
            optionText={titleAndClient}
            validate={needs('Choose a role')}
          />
        </ReferenceInput>
      </AddButton>
    )}
  />
);
