import type { LeadDto } from '@firstday/backend/api';
import { DragDropContext, type DropResult, type ResponderProvided } from '@hello-pangea/dnd';
import { Box } from '@mui/material';
import { useRef } from 'react';
import { useListContext } from 'react-admin';
import { LEAD_STATUS } from '../../../ui/statuses';
import { styleNonce } from '../../../ui/style-nonce';
import { Column } from './Column';
import { useMoves } from './useMoves';

type Status = LeadDto['status'];

const STATUSES = Object.keys(LEAD_STATUS) as Status[];
const nameOf = (column: { droppableId: string }) => LEAD_STATUS[column.droppableId as Status][0];

/** The arrow keys reach only columns that are in view, so the board follows a lifted card. */
function centre({ droppableId }: { droppableId: string }) {
  const column = document.querySelector<HTMLElement>(`[data-rfd-droppable-id="${droppableId}"]`);
  const board = column?.closest('[role=group]');
  if (!column || !board) return;
  const middleOf = (element: Element) =>
    element.getBoundingClientRect().left + element.clientWidth / 2;
  board.scrollBy(middleOf(column) - middleOf(board), 0);
}

export default function Board() {
  const { status: onlyStatus, ...filter } = useListContext().filterValues as { status?: Status };
  const { moving, move } = useMoves();
  // A drop names only an id, so each card on the board says here which lead that is.
  const leadsById = useRef(new Map<string, LeadDto>());

  function drop({ draggableId, source, destination }: DropResult, { announce }: ResponderProvided) {
    const lead = leadsById.current.get(draggableId);
    // One that is still being saved cannot move again yet.
    const hasMoved =
      lead &&
      !moving.includes(lead) &&
      destination &&
      destination.droppableId !== source.droppableId;
    announce(hasMoved ? `Moved to ${nameOf(destination)}.` : `Left in ${nameOf(source)}.`);
    if (hasMoved) void move(lead, destination.droppableId as Status);
  }

  return (
    <DragDropContext
      nonce={styleNonce}
      dragHandleUsageInstructions="Press space to lift this lead, the left and right arrows to choose a status, and space again to drop it."
      onDragStart={({ source, mode }, { announce }) => {
        announce(`Lifted from ${nameOf(source)}.`);
        if (mode === 'SNAP') centre(source);
      }}
      onDragUpdate={({ destination, mode }, { announce }) => {
        announce(destination ? `Over ${nameOf(destination)}.` : 'Over no column.');
        if (destination && mode === 'SNAP') centre(destination);
      }}
      onDragEnd={drop}
    >
      <Box
        role="group"
        aria-label="Pipeline board"
        tabIndex={0}
        sx={{ display: 'flex', gap: 1, overflowX: 'auto', pb: 1.5 }}
      >
        {STATUSES.filter((status) => !onlyStatus || status === onlyStatus).map((status) => (
          <Column
            key={status}
            status={status}
            filter={filter}
            moving={moving}
            onMove={move}
            onShow={(lead) => leadsById.current.set(String(lead.id), lead)}
          />
        ))}
      </Box>
    </DragDropContext>
  );
}
