import type { ScoredApplicationDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { Page } from '../../ui/Page';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { History } from '../activity/History';
import { StageMoves } from '../pipeline/moving/StageMoves';
import { Score } from '../scores/Score';
import { ApplicationActions } from './ApplicationActions';
import { ApplicationDetail } from './ApplicationDetail';
import { ApplicationStage } from './ApplicationStage';

export const ApplicationShow = () => (
  <StageMoves>
    <RecordPage resource="applications" noun="application">
      {(application) => <Application application={application} />}
    </RecordPage>
  </StageMoves>
);

function Application({ application }: { application: ScoredApplicationDto }) {
  const { candidateId, fullName, jobRoleId, roleTitle, clientName, score, isEstimate } =
    application;
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          [
            'Candidate',
            <RecordLink resource="candidates" id={candidateId}>
              View candidate
            </RecordLink>,
          ],
          [
            'Role',
            <RecordLink resource="roles" id={jobRoleId}>
              {roleTitle}
            </RecordLink>,
          ],
          ['Client', clientName],
        ]}
      />
    </Panel>
  );
  const applied = (
    <Panel title="Application" action={<Score value={score} isEstimate={isEstimate} />}>
      <Typography component="div" variant="body2" sx={{ lineHeight: 1.8 }}>
        <ApplicationDetail application={application} isInFull />
      </Typography>
    </Panel>
  );
  return (
    <Page
      title={fullName}
      subtitle={`For ${roleTitle} at ${clientName}`}
      badge={<ApplicationStage application={application} />}
      back={{ to: '/applications', label: 'Applicants' }}
      actions={<ApplicationActions application={application} />}
    >
      <RecordColumns details={details} first={applied}>
        <History type="candidate" id={candidateId} takesNotes={false} atFirst={6} />
      </RecordColumns>
    </Page>
  );
}
