import type { PipelineEntryDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { Box, Card, Checkbox, FormControlLabel, Stack } from '@mui/material';
import { SearchX, Square, SquareCheck, SquareMinus } from 'lucide-react';
import { DataTable, RecordContextProvider, useListContext } from 'react-admin';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { ListPagination } from '../../ui/list/ListPagination';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { SelectionContext } from '../../ui/list/useSelection';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { usePresence } from '../review/usePresence';
import { Score } from '../scores/Score';
import { BulkMoves } from './BulkMoves';
import { EntryCard } from './EntryCard';
import { EntryFlags, EntryLatest, EntryName, TimeInStage } from './EntryParts';
import { StageSelect } from './moving/StageSelect';
import { IN_PROGRESS } from './queries';
import { queuePath } from './queuePath';
import { StageFilter } from './StageFilter';
import { useTicks } from './useTicks';

const Col = DataTable.Col<PipelineEntryDto>;

export function PipelineTable({ roleId }: { roleId: number }) {
  const list = useListContext<PipelineEntryDto>();
  const { data, total = 0, error, refetch, sort, isPlaceholderData } = list;
  const filter = { ...IN_PROGRESS, ...(list.filterValues as object) };
  // The last filter's rows stay on screen while the next loads, and must not be ticked for it.
  const onPage = (!isPlaceholderData && data) || [];
  const { people, choose, chooseAll } = useTicks(
    roleId,
    filter,
    onPage,
    isPlaceholderData ? Infinity : total,
  );
  const ids = people.map(({ id }) => id);
  const openBy = usePresence(roleId);
  const isNarrow = useIsNarrow();

  const rows = isNarrow ? (
    <Feed>
      {data?.map((entry) => (
        <RecordContextProvider key={entry.id} value={entry}>
          <Box component="li" sx={{ p: 1.5, '& + &': { borderTop: hairline } }}>
            <EntryCard entry={entry} openBy={openBy(entry.id)} />
          </Box>
        </RecordContextProvider>
      ))}
    </Feed>
  ) : (
    <Card sx={{ overflowX: 'auto', td: { py: 0.75 } }}>
      <DataTable<PipelineEntryDto>
        bulkActionButtons={false}
        storeKey="pipeline"
        rowClick={(_id, _resource, entry) => queuePath(entry, sort)}
      >
        <Col
          source="fullName"
          label="Name"
          render={(entry) => (
            <Row sx={{ flexWrap: 'nowrap', gap: 0 }}>
              <SelectRecord name={entry.fullName} />
              <Box sx={{ minWidth: 120, overflowWrap: 'anywhere' }}>
                <EntryName entry={entry} />
                <SecondaryText>{entry.location}</SecondaryText>
              </Box>
            </Row>
          )}
        />
        <Col
          source="score"
          label="Score"
          sortByOrder="DESC"
          render={(entry) => <Score value={entry.score} isEstimate={entry.isEstimate} isSmall />}
        />
        <Col source="stage" label="Stage" render={(entry) => <StageSelect entry={entry} />} />
        <Col
          source="stageChangedAt"
          label="In stage"
          render={(entry) => <TimeInStage entry={entry} />}
        />
        <Col source="source" label="Source" render={(entry) => sourceLabel(entry.source)} />
        <Col
          source="lastAttemptAt"
          label="Latest"
          sortByOrder="DESC"
          sx={{ width: '36%', overflowWrap: 'anywhere' }}
          render={(entry) => (
            <>
              <EntryFlags entry={entry} openBy={openBy(entry.id)} />
              <EntryLatest entry={entry} />
            </>
          )}
        />
      </DataTable>
    </Card>
  );

  return (
    <Stack spacing={1} useFlexGap>
      <StageFilter roleId={roleId} />
      {Boolean(error) && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data?.length === 0 && (
        <Empty Icon={SearchX} title="Nobody here" text="Try another stage, or fewer filters." />
      )}
      {total > 0 && (
        <SelectionContext value={{ all: onPage.map(({ id }) => id), ids, choose }}>
          <FormControlLabel
            label={`Select all ${total.toLocaleString('en-AU')}`}
            disabled={isPlaceholderData}
            sx={{ alignSelf: 'start', m: 0, ml: '11px', gap: 1 }}
            control={
              <Checkbox
                checked={ids.length >= total}
                onChange={(_, isOn) => (isOn ? void chooseAll() : choose([]))}
                icon={ids.length > 0 ? <SquareMinus /> : <Square />}
                checkedIcon={<SquareCheck />}
                sx={{ p: 0.5 }}
              />
            }
          />
          {rows}
          {people.length > 0 && <BulkMoves people={people} onClear={() => choose([])} />}
          <ListPagination />
        </SelectionContext>
      )}
    </Stack>
  );
}
