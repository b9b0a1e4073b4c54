import type { CandidateDto } from '@firstday/backend/api';
import { formatSalary } from '@firstday/backend/money';
import { count, excerpt } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Files, UsersRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { choicesOf } from '../../ui/choices';
import { ContactLinks } from '../../ui/ContactLinks';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NO_WRAP,
  NOTE,
  OWNER,
  ROOMY,
  TAGS,
  UPDATED,
} from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { CANDIDATE_STATUS } from '../../ui/statuses';
import { TimeAgo } from '../../ui/TimeAgo';
import { NotesButton } from '../activity/NotesButton';
import { ZipButton } from '../resume-archives/ZipButton';
import { StartButton } from '../sequences/StartButton';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import { CandidateStatus } from './CandidateStatus';
import { DeleteCandidate, DELETES } from './DeleteCandidate';
import { PoolFilters } from './PoolFilters';
import { ResumeTag } from './ResumeTag';
import { Skills } from './Skills';

const columns: Column<CandidateDto>[] = [
  {
    id: 'fullName',
    label: 'Candidate',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (one) => <RecordName name={one.fullName} detail={one.location ?? one.email} />,
  },
  extra('email', 'Email', (one) => one.email, { sort: 'ASC' }),
  extra('phone', 'Phone', (one) => one.phone),
  {
    id: 'skills',
    label: 'Skills',
    sx: ROOMY,
    render: (one) => <Skills skills={one.skills} atMost={3} />,
  },
  {
    id: 'yearsExperience',
    label: 'Experience',
    sort: 'DESC',
    sx: NO_WRAP,
    render: (one) => one.yearsExperience !== null && count(one.yearsExperience, 'year'),
  },
  extra(
    'expectedSalary',
    'Expected salary',
    (one) => one.expectedSalary !== null && formatSalary(one.expectedSalary),
    { sort: 'ASC', align: 'right' },
  ),
  extra('noticePeriod', 'Notice period', (one) => one.noticePeriod, { sx: ROOMY }),
  { id: 'resume', label: 'Resume', render: (one) => <ResumeTag candidate={one} /> },
  {
    id: 'status',
    label: 'Status',
    sort: 'ASC',
    render: (one) => <CandidateStatus candidate={one} />,
  },
  OWNER,
  TAGS,
  NOTE,
  CREATED,
  UPDATED,
  actions((one) => <DeleteCandidate candidate={one} isSmall />),
];

const card = (candidate: CandidateDto) => (
  <RecordCard
    name={candidate.fullName}
    detail={candidate.location}
    status={<CandidateStatus candidate={candidate} />}
    actions={
      <>
        <NotesButton type="candidate" id={candidate.id} name={candidate.fullName} label="Notes" />
        <DeleteCandidate candidate={candidate} isSmall />
      </>
    }
  >
    <ContactLinks {...candidate} />
    <Skills skills={candidate.skills} atMost={3} />
    {candidate.experience && <SecondaryText>{excerpt(candidate.experience)}</SecondaryText>}
    <Row>
      <SecondaryText>Resume</SecondaryText> <ResumeTag candidate={candidate} />
    </Row>
    <SecondaryText>
      {candidate.assignedToName ?? 'Unassigned'} · <TimeAgo at={candidate.createdAt} />
    </SecondaryText>
  </RecordCard>
);

export const CandidateList = () => (
  <ListPage
    resource="candidates"
    title="Candidate Pool"
    holdsPeople
    tools={
      <>
        <Button component={Link} to="/candidates/resumes">
          <Files /> Add resumes
        </Button>
        <ZipButton />
      </>
    }
    addLabel="Add Candidate"
    filters={<SearchFilter placeholder="Search candidates and resumes" />}
    commonFilters={
      <ChoiceFilter
        source="status"
        label="Status"
        all="All statuses"
        choices={choicesOf(CANDIDATE_STATUS)}
      />
    }
    rareFilters={<PoolFilters />}
    ownerFilter="assignedTo"
    empty={{
      Icon: UsersRound,
      title: 'No candidates yet',
      text: 'Drop in resumes, or publish a role and let people apply.',
    }}
    bulk={{
      noun: 'candidate',
      resource: 'candidates',
      deletes: DELETES,
      cancels: (ids) => <InterviewsToCancel of={{ candidateId: ids }} />,
      actions: (ids, clear) => <StartButton type="candidate" ids={ids} onStarted={clear} />,
    }}
    columns={columns}
    card={card}
  />
);
