import type { ScoredApplicationDto } from '@firstday/backend/api';
import { STAGE } from '@firstday/backend/pipeline';
import { Inbox } from 'lucide-react';
import { RecordContextProvider, useListContext } from 'react-admin';
import { choicesOf } from '../../ui/choices';
import { DialogButton } from '../../ui/DialogButton';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { RecordLink } from '../../ui/RecordLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { TurnDownDialog } from '../answers/TurnDownDialog';
import { UnsentAnswers } from '../answers/UnsentAnswers';
import { stagesOf } from '../pipeline/moving/rules';
import { StageMoves } from '../pipeline/moving/StageMoves';
import { SourceFilter } from '../pipeline/PipelineFilters';
import { Score } from '../scores/Score';
import { ApplicationActions } from './ApplicationActions';
import { ApplicationDetail } from './ApplicationDetail';
import { ApplicationStage } from './ApplicationStage';
import { COLUMNS } from './columns';

const DELETES =
  'A resume goes with its application, unless you have chosen it, or a shortlist or another application has it. Applicants stay in the candidate pool.';

const line = (one: ScoredApplicationDto) => (
  <RecordContextProvider key={one.id} value={one}>
    <FeedLine
      start={<Score value={one.score} isEstimate={one.isEstimate} />}
      title={
        <>
          <SelectRecord name={`${one.fullName} for ${one.roleTitle}`} />
          <RecordLink resource="applications" id={one.id} opensPanel>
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
      <SecondaryText>{one.assignedToName ?? 'Unassigned'}</SecondaryText>
      <ApplicationStage application={one} />
      <ApplicationActions application={one} />
      <DeleteButton id={one.id} noun="Application" name={`${one.fullName}’s application`} isSmall>
        <p>{DELETES} This cannot be undone.</p>
        {one.isShortlisted && (
          <p>They are on the role’s shortlist, so they keep their place in its pipeline.</p>
        )}
        <UnsentAnswers jobRoleId={one.jobRoleId} applicationId={one.id} />
      </DeleteButton>
    </FeedLine>
  </RecordContextProvider>
);

function TurnDown({ ids, onDone }: { ids: number[]; onDone: () => void }) {
  const { data = [] } = useListContext<ScoredApplicationDto>();
  const shown = data.filter(({ id }) => ids.includes(id));
  // Only the stages of those on screen are known.
  const fromStages = shown.length === ids.length ? stagesOf(shown) : undefined;
  return (
    <DialogButton
      size="small"
      dialog={(close) => <TurnDownDialog {...{ ids, fromStages, onDone }} onClose={close} />}
    >
      Turn down
    </DialogButton>
  );
}

export const ApplicationList = () => (
  <StageMoves>
    <ListPage
      resource="applications"
      baseFilter={{ hasApplied: [true, false] }}
      title="Applicants"
      filters={<SearchFilter placeholder="Search applicants" />}
      commonFilters={
        <ChoiceFilter source="stage" label="Stage" all="All stages" choices={choicesOf(STAGE)} />
      }
      rareFilters={<SourceFilter />}
      ownerFilter="assignedTo"
      empty={{
        Icon: Inbox,
        title: 'No applicants yet',
        text: 'Open a live role and publish it. People who apply on your jobs page appear here.',
      }}
      bulk={{
        noun: 'application',
        resource: 'applications',
        deletes: DELETES,
        actions: (ids, clear) => <TurnDown ids={ids} onDone={clear} />,
      }}
      columns={COLUMNS}
      feed={(applications) => <Feed>{applications.map(line)}</Feed>}
    />
  </StageMoves>
);
