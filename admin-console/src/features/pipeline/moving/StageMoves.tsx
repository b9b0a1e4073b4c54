import { type Stage, stageLabel } from '@firstday/backend/pipeline';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useRecords } from '../../../api/records';
import { useMoving } from '../../../ui/board/useMoving';
import { UndoBar, UndoBars } from '../../../ui/UndoBar';
import { useAction } from '../../../ui/useAction';
import { nameOrCount } from '../../answers/turn-down';
import { TurnDownDialog } from '../../answers/TurnDownDialog';
import { StartDateDialog } from '../../placements/StartDateDialog';
import { KeepFocus, nearestTo } from './KeepFocus';
import { MoveDialog } from './MoveDialog';
import { sendMove, undoMove } from './requests';
import { asksFirst, type Movable, stagesOf } from './rules';

const UNDO_FOR = 20_000;

interface Move {
  people: Movable[];
  to: Stage;
  jobRoleId: number;
  onMoved?: () => void;
}

interface Moves {
  /** Those whose move is being saved, each at their new stage. */
  moving: Movable[];
  isBusy: boolean;
  /** Several people must be of one role, unless they are being turned down. */
  move: (people: Movable[], to: Stage, onMoved?: () => void) => void;
}

const MovesContext = createContext<Moves>({ moving: [], isBusy: false, move: () => undefined });

export const useStageMoves = () => use(MovesContext);

/** Holds a move's question and its undoing, which outlast the card or row that has moved. */
export function StageMoves({ children }: { children: ReactNode }) {
  const { moving, move: moveAtOnce } = useMoving<Movable>();
  const [asking, setAsking] = useState<Move>();
  const [last, setLast] = useState<Move>();
  const [hired, setHired] = useState<Movable>();
  const [nearest, setNearest] = useState<number[]>();

  function finish(done: Move, canUndo: boolean) {
    setAsking(undefined);
    setLast(canUndo ? done : undefined);
    if (done.to === 'hired') setHired(done.people[0]);
    done.onMoved?.();
  }
  const moveMany = useAction((many: Move) => sendMove(many.people, many.to).then(() => many), {
    failure: 'Failed to move them',
    onDone: (many) => finish(many, true),
  });
  const undo = useAction((done: Move) => undoMove(done.people, done.to, done.jobRoleId), {
    failure: 'Failed to undo the move',
    success: 'Move undone',
  });

  function move(chosen: Movable[], to: Stage, onMoved?: () => void) {
    // Those who are out already may still be owed their mail.
    const people = chosen.filter(({ stage }) => stage !== to || to === 'rejected');
    const [first] = people;
    if (!first) return onMoved?.();
    const wanted = { people, to, jobRoleId: first.jobRoleId, onMoved };
    setNearest(nearestTo(people));
    if (people.some((one) => asksFirst(one, to))) setAsking(wanted);
    else if (people.length > 1) moveMany.mutate(wanted);
    else
      void moveAtOnce(
        { ...first, stage: to },
        () => sendMove(people, to).then(() => finish(wanted, true)),
        `${first.fullName} was not moved`,
      );
  }

  useEffect(() => {
    if (!last || hired) return;
    const timer = setTimeout(() => setLast(undefined), UNDO_FOR);
    return () => clearTimeout(timer);
  }, [last, hired]);

  const close = () => setAsking(undefined);
  return (
    <MovesContext value={{ moving, isBusy: moveMany.isPending, move }}>
      {children}
      {nearest && !asking && !hired && moving.length === 0 && <KeepFocus nearest={nearest} />}
      {asking?.to === 'rejected' ? (
        <TurnDownDialog
          ids={asking.people.map(({ id }) => id)}
          fromStages={stagesOf(asking.people)}
          onClose={close}
          onDone={() => finish(asking, false)}
        />
      ) : (
        asking && <MoveDialog {...asking} onMoved={() => finish(asking, false)} onClose={close} />
      )}
      {hired && (
        <AskForStart
          hired={hired}
          onSaved={() => setLast(undefined)}
          onClose={() => setHired(undefined)}
        />
      )}
      {last && !hired && (
        <UndoBars>
          <UndoBar
            onUndo={() => {
              undo.mutate(last);
              setLast(undefined);
            }}
          >
            {nameOrCount(last.people)} moved to {stageLabel(last.to)}
          </UndoBar>
        </UndoBars>
      )}
    </MovesContext>
  );
}

function AskForStart({
  hired: { candidateId, jobRoleId },
  ...dialog
}: {
  hired: Movable;
  onSaved: () => void;
  onClose: () => void;
}) {
  const match = useRecords('matches', { filter: { candidateId, jobRoleId } }, { gcTime: 0 })
    .data?.[0];
  return match && <StartDateDialog match={match} cancelLabel="Later" {...dialog} />;
}
