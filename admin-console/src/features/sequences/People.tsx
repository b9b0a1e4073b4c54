import type { EnrolmentDto, SequenceDto } from '@firstday/backend/api';
import { ListBase, useListContext } from 'react-admin';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { ListPagination } from '../../ui/list/ListPagination';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { EnrolmentLine } from './EnrolmentLine';
import { ENROLMENTS, NEXT_FIRST } from './queries';
import { ENROLMENT_STATUS } from './words';

/** Who is in a sequence, and who has been. */
export function People({ sequence }: { sequence: SequenceDto }) {
  const { id, audience, isActive, counts } = sequence;
  const { current, ended, responded } = counts;
  if (current + ended === 0) {
    return (
      <Panel title="People">
        <SecondaryText>
          Nobody has been in it yet. {isActive ? 'You' : 'Once it is on, you'} can start it from a{' '}
          {audience}’s page, or for several that you select in their list.
        </SecondaryText>
      </Panel>
    );
  }
  return (
    <Panel
      title="People"
      action={
        <SecondaryText>
          {current} in it now · {ended} ended · {responded} responded
        </SecondaryText>
      }
    >
      <ListBase
        resource={ENROLMENTS}
        filter={{ sequenceId: id }}
        sort={NEXT_FIRST}
        perPage={24}
        storeKey={false}
        queryOptions={{ onError: () => undefined }}
      >
        <Row role="search" sx={{ mb: 1.5 }}>
          <SearchFilter placeholder="Search by name" />
          <ChoiceFilter
            source="status"
            label="Status"
            all="All statuses"
            choices={choicesOf(ENROLMENT_STATUS)}
          />
        </Row>
        <Lines resource={`${audience}s`} />
        <ListPagination />
      </ListBase>
    </Panel>
  );
}

function Lines({ resource }: { resource: string }) {
  const { data, error, refetch } = useListContext<EnrolmentDto>();
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (data?.length === 0) return <SecondaryText>Nobody matches.</SecondaryText>;
  return data?.map((enrolment) => (
    <EnrolmentLine
      key={enrolment.id}
      enrolment={enrolment}
      resource={resource}
      id={enrolment.leadId ?? enrolment.candidateId}
      name={enrolment.fullName}
    />
  ));
}
