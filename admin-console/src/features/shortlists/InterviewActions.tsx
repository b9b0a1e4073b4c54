import type { InterviewDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { Row } from '../../ui/Row';
import { formatAppointment } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { isComing } from './interviews';
import { LazyInterviewDialog } from './LazyInterviewDialog';
import { VerdictButton } from './VerdictButton';

interface Props {
  interview: InterviewDto;
}

export function InterviewActions({ interview, takesVerdict }: Props & { takesVerdict?: boolean }) {
  const isAsked = interview.proposedTimes.length > 0;
  const isMove = isAsked && interview.startsAt !== null;
  const of = `the interview with ${interview.candidateName}`;
  const verb = isAsked ? 'Confirm' : 'Change';
  return (
    <Row sx={{ columnGap: 0.5 }}>
      {(isAsked || isComing(interview)) && (
        <DialogButton
          size="small"
          aria-label={`${verb} ${of}`}
          {...(isAsked && { variant: 'contained', color: 'secondary' })}
          dialog={(close) => <LazyInterviewDialog interview={interview} onClose={close} />}
        >
          {verb}
        </DialogButton>
      )}
      {takesVerdict && !isComing(interview) && <VerdictButton interview={interview} />}
      {isMove && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Cancel request to move ${of}`}
          dialog={(close) => <CancelRequestDialog interview={interview} onClose={close} />}
        >
          Cancel request
        </DialogButton>
      )}
      <DialogButton
        size="small"
        variant="text"
        aria-label={isComing(interview) ? `${isMove ? 'Call off' : 'Cancel'} ${of}` : undefined}
        dialog={(close) => <CancelDialog interview={interview} onClose={close} />}
      >
        {!isComing(interview) ? 'It did not happen' : isMove ? 'Call off' : 'Cancel'}
      </DialogButton>
    </Row>
  );
}

function CancelRequestDialog({ interview, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(
    () => api.delete('/api/admin/interviews/{id}/request', { path: { id: interview.id } }),
    {
      failure: 'Failed to cancel the request',
      success: 'The interview stands',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title="Cancel the request to move it?"
      label="Keep the booked time"
      cancelLabel="Go back"
      action={cancel}
      onClose={onClose}
    >
      <p>
        The interview with {interview.candidateName} stays at{' '}
        {formatAppointment(interview.startsAt ?? '')}.{' '}
        {isComing(interview) ? `${interview.contactName} is told so.` : 'Nobody is emailed.'}
      </p>
    </ConfirmDialog>
  );
}

function CancelDialog({ interview, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(
    () => api.delete('/api/admin/interviews/{id}', { path: { id: interview.id } }),
    {
      failure: 'Failed to cancel the interview',
      success: 'Interview cancelled',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={`Call off the interview with ${interview.candidateName}?`}
      label="Call it off"
      cancelLabel="Keep it"
      isDestructive
      action={cancel}
      onClose={onClose}
    >
      <p>
        {!interview.startsAt || !isComing(interview)
          ? 'Nobody is emailed.'
          : interview.candidateEmail
            ? 'Both sides get an email that takes it out of their calendars.'
            : `${interview.contactName} gets an email. ${interview.candidateName} has no address, so tell them yourself.`}
      </p>
    </ConfirmDialog>
  );
}
