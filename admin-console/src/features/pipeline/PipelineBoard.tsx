import type { BoardColumnDto, PipelineEntryDto } from '@firstday/backend/api';
import { STAGE, stageLabel } from '@firstday/backend/pipeline';
import { Button, ButtonBase, Link } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useGetList, useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Board } from '../../ui/board/Board';
import { BoardColumn } from '../../ui/board/BoardColumn';
import { cardsOf } from '../../ui/board/useMoving';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { StatusTag } from '../../ui/StatusTag';
import { usePresence } from '../review/usePresence';
import { EntryCard } from './EntryCard';
import { asksFirst } from './moving/rules';
import { useStageMoves } from './moving/StageMoves';
import { pipelineResource, useBoard, useOtherFilters } from './queries';
import { useViewPath } from './useViewPath';

/** Few at first, so that the page is short however many apply. */
const FIRST = 5;
const MORE = 15;
/** Past this, the table is the way to the rest. */
const MOST = 200;

export function PipelineBoard({ roleId }: { roleId: number }) {
  const { data, error, refetch } = useBoard(roleId, useListContext().sort);
  const { moving, move } = useStageMoves();
  const openBy = usePresence(roleId);
  return (
    <>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data && (
        <Board
          labels={STAGE}
          nouns={['person', 'stage']}
          moving={moving}
          asksFirst={asksFirst}
          onMove={(entry, stage) => move([entry], stage)}
        >
          {data.map((column) => (
            <Column key={column.stage} roleId={roleId} column={column} openBy={openBy} />
          ))}
        </Board>
      )}
    </>
  );
}

interface ColumnProps {
  roleId: number;
  column: BoardColumnDto;
  openBy: (id: number) => string[];
}

function Column({ roleId, column: { stage, total, entries }, openBy }: ColumnProps) {
  const canFold = stage === 'rejected' || stage === 'withdrawn';
  const [isFolded, setFolded] = useState(canFold);
  const [shown, setShown] = useState(FIRST);
  const needsMore = Math.min(shown, total) > entries.length;
  const filter = { ...useOtherFilters(), stage };
  const more = useGetList<PipelineEntryDto>(
    pipelineResource(roleId),
    { filter, sort: useListContext().sort, pagination: { page: 1, perPage: shown } },
    { enabled: needsMore, placeholderData: keepPreviousData },
  );
  // On a board, only its own cards move.
  const moving = useStageMoves().moving as PipelineEntryDto[];
  const loaded = (needsMore && more.data) || entries.slice(0, shown);
  const cards = isFolded ? [] : cardsOf(loaded, moving, (entry) => entry.stage === stage);
  const inTable = useViewPath(roleId)('table', stage);

  const name = (
    <>
      {isFolded ? stageLabel(stage) : <StatusTag labels={STAGE} value={stage} />}{' '}
      {total.toLocaleString('en-AU')}
    </>
  );
  const heading = canFold ? (
    <ButtonBase
      aria-expanded={!isFolded}
      onClick={({ currentTarget }) => {
        flushSync(() => setFolded(!isFolded));
        const column = currentTarget.closest('section');
        column?.parentElement?.scrollBy(column.offsetWidth, 0);
      }}
      sx={{
        gap: 1,
        minWidth: 30,
        font: 'inherit',
        writingMode: 'inherit',
        ...(isFolded && { py: 0.75 }),
      }}
    >
      {isFolded ? <ChevronRight /> : <ChevronLeft />}
      {name}
    </ButtonBase>
  ) : (
    <Link
      component={RouterLink}
      to={inTable}
      title="Show them in the table"
      color="inherit"
      sx={{ display: 'flex', alignItems: 'center', gap: 0.75, minHeight: 24, font: 'inherit' }}
    >
      {name}
    </Link>
  );
  const end =
    shown >= MOST ? (
      <Button fullWidth size="small" component={RouterLink} to={inTable}>
        See all in the table
      </Button>
    ) : (
      <Button fullWidth size="small" data-repeatable onClick={() => setShown(shown + MORE)}>
        Show more
      </Button>
    );
  return (
    <BoardColumn
      id={stage}
      label={stageLabel(stage)}
      heading={heading}
      notice={needsMore && more.error && <LoadFailure error={more.error} retry={more.refetch} />}
      cards={cards}
      card={(entry) => <EntryCard entry={entry} openBy={openBy(entry.id)} />}
      end={!isFolded && total > shown && end}
      isFolded={isFolded}
      flex={cards.length > 0 ? `3 0 ${canFold ? 264 : 166}px` : '1 0 auto'}
    />
  );
}
