import type { CandidateDto } from '@firstday/backend/api';
import { count, excerpt } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Files, UsersRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { columnsOf } from '../../ui/list/columns';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard, RecordName } from '../../ui/list/RecordCard';
import { Row } from '../../ui/Row';
import { CANDIDATE_STATUS } from '../../ui/statuses';
import { choicesOf } from '../../ui/Tag';
import { ContactLinks, Quiet } from '../../ui/text';
import { NotesButton } from '../activity/History';
import { InterviewsToCancel } from '../shortlists/cancellations';
import { CandidateStatus, DeleteCandidate, DELETES, ResumeTag, Skills } from './parts';

const { Col, CreatedCol, ActionsCol } = columnsOf<CandidateDto>();

const columns = (
  <>
    <Col
      source="fullName"
      label="Candidate"
      render={(one) => <RecordName name={one.fullName} detail={one.location ?? one.email} />}
    />
    <Col label="Skills" render={(one) => <Skills skills={one.skills} atMost={3} />} />
    <Col
      source="yearsExperience"
      label="Experience"
      sortByOrder="DESC"
      render={(one) => one.yearsExperience !== null && count(one.yearsExperience, 'year')}
    />
    <Col label="Resume" render={(one) => <ResumeTag candidate={one} />} />
    <Col source="status" label="Status" render={(one) => <CandidateStatus candidate={one} />} />
    <CreatedCol />
    <ActionsCol render={(one) => <DeleteCandidate candidate={one} isSmall />} />
  </>
);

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
    {candidate.experience && <Quiet>{excerpt(candidate.experience)}</Quiet>}
    <Row>
      <Quiet>Resume</Quiet> <ResumeTag candidate={candidate} />
    </Row>
  </RecordCard>
);

export const CandidateList = () => (
  <ListPage
    title="Candidate Pool"
    holdsPeople
    tools={
      <Button component={Link} to="/candidates/resumes">
        <Files /> Add resumes
      </Button>
    }
    addLabel="Add Candidate"
    filters={
      <>
        <SearchFilter placeholder="Search candidates and resumes" />
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(CANDIDATE_STATUS)}
        />
      </>
    }
    empty={{
      Icon: UsersRound,
      title: 'No candidates yet',
      text: 'Drop in resumes, or publish a role and let people apply.',
    }}
    bulk={{
      noun: 'candidate',
      path: 'admin/candidates',
      deletes: DELETES,
      cancels: (ids) => <InterviewsToCancel of={{ candidateId: ids }} />,
    }}
    columns={columns}
    card={card}
  />
);
