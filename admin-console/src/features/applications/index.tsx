import type { ApplicationDto } from '@firstday/backend/api';
import { Inbox } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { Feed, FeedLine } from '../../ui/list/Feed';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { SelectRecord } from '../../ui/list/selection';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { choicesOf } from '../../ui/Tag';
import { RecordLink } from '../../ui/text';
import { ApplicationActions, ApplicationDetail, REVIEW } from './parts';

const DELETES =
  'A resume goes with its application, unless you have chosen it, or a shortlist or another application has it. Applicants stay in the candidate pool.';

const line = (one: ApplicationDto) => (
  <RecordContextProvider key={one.id} value={one}>
    <FeedLine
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

const ApplicationList = () => (
  <ListPage<ApplicationDto>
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
    bulk={{ noun: 'application', path: 'admin/applications', deletes: DELETES }}
    feed={(applications) => <Feed>{applications.map(line)}</Feed>}
  />
);

export const applications = { name: 'applications', list: ApplicationList };
