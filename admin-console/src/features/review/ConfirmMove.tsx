import type { ReviewDto } from '@firstday/backend/api';
import { needsShortlisting, stageLabel } from '@firstday/backend/pipeline';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';
import { MoveDialog } from '../pipeline/moving/MoveDialog';
import { asksFirst } from '../pipeline/moving/rules';
import type { Act } from './run';
import { saveMove } from './useActs';

interface Props {
  act: Act;
  review: ReviewDto;
  onward?: string;
  onDone: () => void;
  onClose: () => void;
}

/** For a move that the queue cannot undo. Where the pipeline asks too, it gives the same warnings. */
export function ConfirmMove({
  act,
  review: { application, isShared },
  onward,
  onDone,
  onClose,
}: Props) {
  const { fullName, clientName, jobRoleId, isShortlisted } = application;
  const move = useAction(() => saveMove(act), { failure: `Failed to move ${fullName}`, onDone });
  const person = { ...application, stage: act.from };
  if (asksFirst(person, act.to))
    return (
      <MoveDialog
        people={[person]}
        to={act.to}
        onMoved={onDone}
        {...{ jobRoleId, onward, onClose }}
      />
    );
  return (
    <ConfirmDialog
      title={`Move ${fullName} to ${stageLabel(act.to)}?`}
      label="Move"
      action={move}
      onClose={onClose}
    >
      <p>
        {isShared
          ? `${clientName} can see them, and their status there follows this stage.`
          : isShortlisted || needsShortlisting(act.to)
            ? `Their place on the shortlist follows this stage. ${clientName} cannot see them yet.`
            : 'They had withdrawn. Nobody is emailed.'}
      </p>
    </ConfirmDialog>
  );
}
