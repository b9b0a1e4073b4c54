import { DragDropContext, type DropResult, type ResponderProvided } from '@hello-pangea/dnd';
import { Box } from '@mui/material';
import { createContext, type ReactNode, useState } from 'react';
import type { StatusLabels } from '../choices';
import { styleNonce } from '../style-nonce';
import { useHoldUpdates } from '../useHoldUpdates';

interface BoardProps<Card, Value extends string> {
  labels: StatusLabels<Value>;
  /** What a card and a column are, as in "lift this lead" and "choose a status". */
  nouns: [card: string, column: string];
  /** Those that are still being saved, and cannot move again yet. */
  moving: Card[];
  onMove: (card: Card, to: Value) => unknown;
  /** Whether a drop there opens a question, and so has moved nothing yet. */
  asksFirst?: (card: Card, to: Value) => boolean;
  /** Keeps the sideways scrollbar on screen for a mouse, however long a column is. */
  maxHeight?: string;
  children: ReactNode;
}

/** A drop names only an id, so each card on the board says here which record that is. */
export const CardsById = createContext(new Map<string, unknown>());

/** The arrow keys reach only columns that are in view, so the board follows a lifted card. */
function centre({ droppableId }: { droppableId: string }) {
  const column = document.querySelector<HTMLElement>(`[data-rfd-droppable-id="${droppableId}"]`);
  const board = column?.closest('[role=group]');
  if (!column || !board) return;
  const middleOf = (element: Element) =>
    element.getBoundingClientRect().left + element.clientWidth / 2;
  board.scrollBy(middleOf(column) - middleOf(board), 0);
}

export function Board<Card, Value extends string>({
  labels,
  nouns,
  moving,
  onMove,
  asksFirst,
  maxHeight,
  children,
}: BoardProps<Card, Value>) {
  const [cards] = useState(() => new Map<string, Card>());
  const [isDragging, setDragging] = useState(false);
  useHoldUpdates(isDragging);
  const nameOf = (column: { droppableId: string }) => labels[column.droppableId as Value][0];

  function drop({ draggableId, source, destination }: DropResult, { announce }: ResponderProvided) {
    setDragging(false);
    const card = cards.get(draggableId);
    const to = destination?.droppableId as Value | undefined;
    if (!card || moving.includes(card) || !to || to === source.droppableId) {
      announce(`Left in ${nameOf(source)}.`);
      return;
    }
    announce(`${asksFirst?.(card, to) ? 'Dropped on' : 'Moved to'} ${labels[to][0]}.`);
    onMove(card, to);
  }

  return (
    <DragDropContext
      nonce={styleNonce}
      dragHandleUsageInstructions={`Press space to lift this ${nouns[0]}, the left and right arrows to choose a ${nouns[1]}, and space again to drop it.`}
      onDragStart={({ source, mode }, { announce }) => {
        setDragging(true);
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
        sx={{ position: 'relative', overflow: 'auto', '@media (pointer: fine)': { maxHeight } }}
      >
        <Box sx={{ display: 'flex', gap: 1, pb: 1.5 }}>
          <CardsById value={cards}>{children}</CardsById>
        </Box>
      </Box>
    </DragDropContext>
  );
}
