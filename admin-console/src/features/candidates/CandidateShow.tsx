import type { CandidateDto } from '@firstday/backend/api';
import { formatSalary } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { Page } from '../../ui/Page';
import { EditButton, Facts, Panel, RecordColumns, RecordPage } from '../../ui/record/RecordPage';
import { EmailLink, PhoneLink } from '../../ui/text';
import { formatDate } from '../../ui/time';
import { History } from '../activity/History';
import { ApplicationsPanel } from '../applications/ApplicationsPanel';
import { DuplicatesPanel } from '../people/merging/DuplicatesPanel';
import { PrivacyPanel } from '../people/PrivacyPanel';
import { RelatedPlacements } from '../placements/parts';
import { ResumesPanel } from '../resumes/ResumesPanel';
import { CandidateShortlists } from '../shortlists/panels';
import { CandidateStatus, DeleteCandidate, Skills } from './parts';

export const CandidateShow = () => (
  <RecordPage<CandidateDto> noun="candidate">
    {(candidate) => <Candidate candidate={candidate} />}
  </RecordPage>
);

function Candidate({ candidate }: { candidate: CandidateDto }) {
  const { email, phone, skills, yearsExperience, currentSalary, expectedSalary } = candidate;
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          ['Email', email && <EmailLink email={email} />],
          ['Phone', phone && <PhoneLink phone={phone} />],
          ['Skills', skills.length > 0 && <Skills skills={candidate.skills} />],
          ['Experience', yearsExperience !== null && count(yearsExperience, 'year')],
          ['Current salary', currentSalary !== null && formatSalary(currentSalary)],
          ['Expected salary', expectedSalary !== null && formatSalary(expectedSalary)],
          ['Added', formatDate(candidate.createdAt)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={candidate.fullName}
      subtitle={candidate.location}
      badge={<CandidateStatus candidate={candidate} />}
      back={{ to: '/candidates', label: 'Candidate Pool' }}
      actions={
        <>
          <EditButton />
          <DeleteCandidate candidate={candidate} />
        </>
      }
    >
      <RecordColumns
        side={
          <>
            {details}
            <ResumesPanel candidate={candidate} />
            <DuplicatesPanel id={candidate.id} />
            <PrivacyPanel person={candidate} />
          </>
        }
      >
        {candidate.experience && (
          <Panel title="Experience">
            <Typography sx={{ whiteSpace: 'pre-wrap' }}>{candidate.experience}</Typography>
          </Panel>
        )}
        <RelatedPlacements filter={{ candidateId: candidate.id }} />
        <CandidateShortlists candidate={candidate} />
        <ApplicationsPanel filter={{ candidateId: candidate.id }} />
        <History type="candidate" id={candidate.id} />
      </RecordColumns>
    </Page>
  );
}
