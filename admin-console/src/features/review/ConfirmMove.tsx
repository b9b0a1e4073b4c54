import type { ReviewDto } from '@firstday/backend/api';
import { stageLabel } from '@firstday/backend/pipeline';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import type { Act } from './run';
import { saveMove } from './useActs';

interface Props {
  act: Act;
  review: ReviewDto;
  onDone: () => void;
  onClose: () => void;
}

/** For a move that reaches the client. */
export function ConfirmMove({ act, review: { application, isShared }, onDone, onClose }: Props) {
  const { fullName, clientName, candidateId, jobRoleId } = application;
  const move = useAction(() => saveMove(act), { failure: `Failed to move ${fullName}`, onDone });
  const stage = stageLabel(act.to);
  const presents = act.to === 'presented' && !isShared;
  return (
    <ConfirmDialog
      title={presents ? `Present ${fullName} to ${clientName}?` : `Move ${fullName} to ${stage}?`}
      label={presents ? 'Present' : 'Move'}
      action={move}
      onClose={onClose}
    >
      <p>
        {presents
          ? `${clientName} is mailed now, and can then see their contact details and resume. The mail cannot be recalled.`
          : isShared
            ? `${clientName} can see them, and their status there follows this stage.`
            : `Their place on the shortlist follows this stage. ${clientName} cannot see them yet.`}
      </p>
      {(act.to === 'withdrawn' || act.to === 'rejected') && (
        <InterviewsToCancel of={{ candidateId, jobRoleId }} />
      )}
    </ConfirmDialog>
  );
}
