import type { CandidateDto } from '@firstday/backend/api';
import { formatSalary } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { useState } from 'react';
import { calleeOf } from '../../ui/callee';
import { Page } from '../../ui/Page';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { editorsOf } from '../../ui/record/in-place/editorsOf';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { TagEditor } from '../../ui/tags/TagEditor';
import { formatDate } from '../../ui/time';
import { History } from '../activity/History';
import { ApplicationsPanel } from '../applications/ApplicationsPanel';
import { LogCallButton } from '../calls/LogCallButton';
import { PhoneFact } from '../calls/PhoneFact';
import { ChecksPanel } from '../checks/ChecksPanel';
import { RightToWorkNotice } from '../checks/RightToWorkNotice';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { RecordEmail } from '../conversations/RecordEmail';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { onRecord, useFollowUps } from '../follow-ups/useFollowUps';
import { DuplicatesPanel } from '../people/merging/DuplicatesPanel';
import { ScreensPanel } from '../phone-screens/ScreensPanel';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import { IntroductionsPanel } from '../presenting/IntroductionsPanel';
import { ResumesPanel } from '../resumes/ResumesPanel';
import { WorkHistoryPanel } from '../resumes/WorkHistoryPanel';
import { SequencesPanel } from '../sequences/SequencesPanel';
import { CandidateShortlists } from '../shortlists/CandidateShortlists';
import { CANDIDATE_INPUTS } from './CandidateInputs';
import { CandidateMenu } from './CandidateMenu';
import { CandidateStatus } from './CandidateStatus';
import { Skills } from './Skills';

export const CandidateShow = () => (
  <RecordPage resource="candidates" noun="candidate">
    {(candidate) => <Candidate key={candidate.id} candidate={candidate} />}
  </RecordPage>
);

/** They lead the page if any were open as it opened, so that finishing the last one does not move them. */
function FollowUps({ id, isLeading = false }: { id: number; isLeading?: boolean }) {
  const { data } = useFollowUps({ ...onRecord({ type: 'candidate', id }), isDone: false });
  const [had, setHad] = useState<boolean>();
  if (had === undefined && data) setHad(data.length > 0);
  return Boolean(had) === isLeading && <FollowUpPanel type="candidate" id={id} />;
}

function Candidate({ candidate }: { candidate: CandidateDto }) {
  const { email, phone, skills, yearsExperience, currentSalary, expectedSalary } = candidate;
  const { keepAgreedAt, keepRevokedAt } = candidate;
  const callee = calleeOf('candidate', candidate);
  const { fact, field } = editorsOf(candidate, CANDIDATE_INPUTS);
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          fact(
            'email',
            'Email',
            email && <RecordEmail about={{ type: 'candidate', id: candidate.id }} email={email} />,
          ),
          fact('phone', 'Phone', phone && <PhoneFact callee={callee} />),
          fact('location', 'Location', candidate.location),
          fact('skills', 'Skills', skills.length > 0 && <Skills skills={candidate.skills} />),
          fact(
            'yearsExperience',
            'Experience',
            yearsExperience !== null && count(yearsExperience, 'year'),
          ),
          fact(
            'currentSalary',
            'Current salary',
            currentSalary !== null && formatSalary(currentSalary),
          ),
          fact(
            'expectedSalary',
            'Expected salary',
            expectedSalary !== null && formatSalary(expectedSalary),
          ),
          fact('noticePeriod', 'Notice period', candidate.noticePeriod),
          ['Tags', <TagEditor resource="candidates" record={candidate} />],
          [
            'Keep for other roles',
            keepAgreedAt
              ? `Agreed on ${formatDate(keepAgreedAt)}`
              : keepRevokedAt && `No: took it back on ${formatDate(keepRevokedAt)}`,
          ],
          ['Added', formatDate(candidate.createdAt)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={candidate.fullName}
      frameTitle={(heading) => field('fullName', 'Name', heading)}
      badge={<CandidateStatus candidate={candidate} />}
      back={{ to: '/candidates', label: 'Candidate Pool' }}
      actions={
        <>
          <WriteButton target={{ type: 'candidate', id: candidate.id }} />
          <LogCallButton callee={callee} />
          <EditButton />
          <CandidateMenu candidate={candidate} />
        </>
      }
    >
      <RecordColumns
        details={details}
        notices={<RightToWorkNotice candidateId={candidate.id} />}
        first={
          <>
            <FollowUps id={candidate.id} isLeading />
            <DuplicatesPanel id={candidate.id} isQuiet />
            <ApplicationsPanel candidate={candidate} />
            <CandidateShortlists candidate={candidate} />
            <RelatedPlacements filter={{ candidateId: candidate.id }} />
            <ScreensPanel candidateId={candidate.id} />
            <ConversationsPanel about={{ type: 'candidate', id: candidate.id }} />
          </>
        }
        side={
          <>
            <FollowUps id={candidate.id} />
            <ResumesPanel candidate={candidate} />
            <Panel title="Experience">
              <Typography component="div" sx={{ whiteSpace: 'pre-wrap' }}>
                {field('experience', 'Summary of experience', candidate.experience)}
              </Typography>
            </Panel>
            <WorkHistoryPanel candidate={candidate} />
            <IntroductionsPanel filter={{ candidateId: candidate.id }} />
            <SequencesPanel type="candidate" id={candidate.id} />
          </>
        }
      >
        <ChecksPanel candidate={candidate} />
        <History type="candidate" id={candidate.id} atFirst={6} />
      </RecordColumns>
    </Page>
  );
}
