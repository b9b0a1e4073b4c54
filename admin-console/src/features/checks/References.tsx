import type { CandidateDto, ChecksDto, ReferenceRequestDto } from '@firstday/backend/api';
import { REFEREE_STATUS } from '@firstday/backend/checks';
import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { StatusTag } from '../../ui/StatusTag';
import { AskCandidateDialog } from './AskCandidateDialog';
import { Asked } from './Asked';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { Part, QUIET } from './Part';
import { AddRefereeDialog, PhoneReferenceDialog } from './RefereeDialogs';
import { RefereeLine } from './RefereeLine';

export function References({ candidate, checks }: { candidate: CandidateDto; checks: ChecksDto }) {
  const { referenceRequests, referees } = checks;
  const actions = (
    <>
      {candidate.email && referenceRequests.length === 0 && (
        <DialogButton
          {...QUIET}
          dialog={(close) => <AskCandidateDialog candidate={candidate} onClose={close} />}
        >
          Ask for referees
        </DialogButton>
      )}
      <DialogButton
        {...QUIET}
        aria-label="Email one referee"
        dialog={(close) => <AddRefereeDialog candidateId={candidate.id} onClose={close} />}
      >
        Email one
      </DialogButton>
      <DialogButton
        {...QUIET}
        aria-label="Phone one referee"
        dialog={(close) => <PhoneReferenceDialog candidateId={candidate.id} onClose={close} />}
      >
        Phone one
      </DialogButton>
    </>
  );
  return (
    <Part
      title="References"
      empty={referenceRequests.length + referees.length === 0 && 'None'}
      actions={actions}
    >
      {referenceRequests.map((request) => (
        <RequestLine key={request.id} candidate={candidate} request={request} />
      ))}
      {referees.map((referee) => (
        <RefereeLine key={referee.id} candidateId={candidate.id} referee={referee} />
      ))}
    </Part>
  );
}

interface RequestLineProps {
  candidate: CandidateDto;
  request: ReferenceRequestDto;
}

function RequestLine({ candidate, request }: RequestLineProps) {
  const { id, wanted, status } = request;
  const cancel = (close: () => void) => (
    <Confirm
      title="Cancel the request to name referees?"
      label="Cancel the request"
      success="Request cancelled"
      call={() => api.post('/api/admin/reference-requests/{id}/cancel', { path: { id } })}
      onClose={close}
    >
      <p>Their link will say that it is no longer needed. They are not emailed.</p>
    </Confirm>
  );
  return (
    <Line
      title={
        <>
          <strong>Asked to name {count(wanted, 'referee')}</strong>
          <StatusTag labels={REFEREE_STATUS} value={status === 'expired' ? status : 'waiting'} />
        </>
      }
      actions={
        <>
          {candidate.email && (
            <DialogButton
              {...QUIET}
              dialog={(close) => (
                <AskCandidateDialog candidate={candidate} wanted={wanted} onClose={close} />
              )}
            >
              Resend
            </DialogButton>
          )}
          <DialogButton {...QUIET} aria-label="Cancel the request to name referees" dialog={cancel}>
            Cancel
          </DialogButton>
        </>
      }
    >
      <Asked {...request} />
    </Line>
  );
}
