import type { EnrolmentDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { RelatedLine, type RelatedLineProps } from '../../ui/record/RelatedLine';
import { StatusTag } from '../../ui/StatusTag';
import { formatAppointment, formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { ENROLMENT_STATUS, nameOfStep } from './words';

const isUnsent = ({ mail }: EnrolmentDto) => mail?.status === 'held' || mail?.status === 'queued';

function linesOf(enrolment: EnrolmentDto) {
  const { status, stepsDone, stepsLeft, nextStep, nextStepAt, endedAt, explanation } = enrolment;
  if (endedAt) {
    const when = `${formatDate(endedAt)}, after ${count(stepsDone, 'step')}`;
    if (status === 'stopped') return [explanation, stepsDone ? when : formatDate(endedAt)];
    return [isUnsent(enrolment) && 'Its last email has not left the Outbox.', when];
  }
  const isDue = nextStepAt && Date.parse(nextStepAt) <= Date.now();
  return [
    nextStep && `Step ${stepsDone + 1} of ${stepsDone + stepsLeft} · ${nameOfStep(nextStep)}`,
    status === 'paused' ? 'Waits until the sequence is turned on.' : explanation,
    nextStepAt && (isDue ? 'Due now' : formatAppointment(nextStepAt)),
  ];
}

/** One person's place in one sequence. It is named for whichever the page is not about. */
export function EnrolmentLine({
  enrolment,
  ...link
}: { enrolment: EnrolmentDto } & Pick<RelatedLineProps, 'resource' | 'id' | 'name'>) {
  const { status, endedAt, sequenceName, fullName } = enrolment;
  const canStop = !endedAt || (status === 'finished' && isUnsent(enrolment));
  return (
    <RelatedLine
      {...link}
      detail={linesOf(enrolment).map((line, at) => line && <div key={at}>{line}</div>)}
      end={
        <>
          <StatusTag labels={ENROLMENT_STATUS} value={status} />
          {canStop && (
            <DialogButton
              size="small"
              aria-label={`Stop ${sequenceName} for ${fullName}`}
              dialog={(close) => <StopDialog enrolment={enrolment} onClose={close} />}
            >
              Stop
            </DialogButton>
          )}
        </>
      }
    />
  );
}

function StopDialog({ enrolment, onClose }: { enrolment: EnrolmentDto; onClose: () => void }) {
  const { id, sequenceName, fullName } = enrolment;
  const stop = useAction(
    () => api.post('/api/admin/sequences/enrolments/{id}/stop', { path: { id } }),
    {
      failure: 'The sequence was not stopped',
      success: ({ endReason }) =>
        endReason === 'by_hand' ? 'Sequence stopped' : 'The sequence had already ended',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={`Stop “${sequenceName}” for ${fullName}?`}
      label="Stop sequence"
      action={stop}
      onClose={onClose}
    >
      <p>
        No more steps are done, and an email that has not left is withdrawn. Follow-ups that it has
        set stay.
      </p>
    </ConfirmDialog>
  );
}
