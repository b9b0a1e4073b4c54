import type { CandidateDto } from '@firstday/backend/api';
import { Link, Typography } from '@mui/material';
import { History } from '../activity/History';
import { DuplicatesPanel } from '../people/merging/DuplicatesPanel';
import { PrivacyPanel } from '../people/PrivacyPanel';
import { count, formatSalary } from '../ui/format';
import { Page } from '../ui/Page';
import { EditButton, Facts, Panel, RecordColumns, RecordPage } from '../ui/record/RecordPage';
import { EmailLink, PhoneLink } from '../ui/text';
import { formatDate } from '../ui/time';
import { CandidateStatus, DeleteCandidate, ResumeTag, Skills } from './parts';

export const CandidateShow = () => (
  <RecordPage<CandidateDto> noun="candidate">
    {(candidate) => <Candidate candidate={candidate} />}
  </RecordPage>
);

function Candidate({ candidate }: { candidate: CandidateDto }) {
  const { email, phone, skills, yearsExperience, currentSalary, expectedSalary, resumeUrl } =
    candidate;
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          ['Email', email && <EmailLink email={email} />],
          ['Phone', phone && <PhoneLink phone={phone} />],
          ['Skills', skills.length > 0 && <Skills candidate={candidate} />],
          ['Experience', yearsExperience !== null && count(yearsExperience, 'year')],
          ['Current salary', currentSalary !== null && formatSalary(currentSalary)],
          ['Expected salary', expectedSalary !== null && formatSalary(expectedSalary)],
          [
            'Resume',
            resumeUrl ? (
              <Link href={resumeUrl} target="_blank" rel="noreferrer">
                Open resume
              </Link>
            ) : (
              <ResumeTag candidate={candidate} />
            ),
          ],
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
        <History type="candidate" id={candidate.id} />
      </RecordColumns>
    </Page>
  );
}
