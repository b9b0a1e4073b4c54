import type { ScoredApplicationDto } from '@firstday/backend/api';
import { Inbox } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { RecordLink } from '../../ui/RecordLink';
import { Score } from '../scores/Score';
import { ApplicationActions } from './ApplicationActions';
import { ApplicationDetail } from './ApplicationDetail';
import { REVIEW } from './review';

const DELETES =
  'A resume goes with its application, unless you have chosen it, or a shortlist or another application has it. Applicants stay in the candidate pool.';

const line = (one: ScoredApplicationDto) => (
  <RecordContextProvider key={one.id} value={one}>
    <FeedLine
      start={<Score value={one.score} isEstimate={one.isEstimate} />}
      title={
        <>
          <SelectRecord name={`${one.fullName} for ${one.roleTitle}`} />
          <RecordLink resource="candidates" id={one.candidateId}>
            {one.fullName}
          </RecordLink>{' '}
          for{' '}
          <RecordLink resource="roles" id={one.jobRoleId}>
            {one.roleTitle}
          </RecordLink>{' '}
          at {one.clientName}
        </>
      }
      detail={<ApplicationDetail application={one} />}
    >
      <ApplicationActions application={one} />
      <DeleteButton id={one.id} noun="Application" name={`${one.fullName}’s application`} isSmall>
        <p>{DELETES} This cannot be undone.</p>
      </DeleteButton>
    </FeedLine>
  </RecordContextProvider>
);

export const ApplicationList = () => (
  <ListPage
    resource="applications"
    title="Applicants"
    filters={
      <>
        <SearchFilter placeholder="Search applicants" />
        <ChoiceFilter
          source="review"
          label="Review"
          all="All applicants"
          choices={choicesOf(REVIEW)}
        />
      </>
    }
    empty={{
      Icon: Inbox,
      title: 'No applicants yet',
      text: 'Open a live role and publish it. People who apply on your jobs page appear here.',
    }}
    bulk={{ noun: 'application', resource: 'applications', deletes: DELETES }}
    feed={(applications) => <Feed>{applications.map(line)}</Feed>}
  />
);
