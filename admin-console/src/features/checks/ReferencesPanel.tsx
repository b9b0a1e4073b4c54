import type { CandidateDto, ReferenceRequestDto } from '@firstday/backend/api';
import { REFEREE_STATUS } from '@firstday/backend/checks';
import { count } from '@firstday/backend/text';
import { Phone, Plus, Send } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { AskCandidateDialog } from './AskCandidateDialog';
import { Asked } from './Asked';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { AddRefereeDialog, PhoneReferenceDialog } from './RefereeDialogs';
import { RefereeLine } from './RefereeLine';
import { useChecks } from './useChecks';

const QUIET = { size: 'small', variant: 'text' } as const;

export function ReferencesPanel({ candidate }: { candidate: CandidateDto }) {
  const { data } = useChecks(candidate.id);
  if (!data) return null;
  const { referenceRequests, referees } = data;
  const actions = (
    <Row sx={{ gap: 0.25 }}>
      {candidate.email && referenceRequests.length === 0 && (
        <DialogButton
          {...QUIET}
          dialog={(close) => <AskCandidateDialog candidate={candidate} onClose={close} />}
        >
          <Send /> Ask for references
        </DialogButton>
      )}
      <DialogButton
        {...QUIET}
        dialog={(close) => <AddRefereeDialog candidateId={candidate.id} onClose={close} />}
      >
        <Plus /> Add a referee
      </DialogButton>
      <DialogButton
        {...QUIET}
        dialog={(close) => <PhoneReferenceDialog candidateId={candidate.id} onClose={close} />}
      >
        <Phone /> Record one by phone
      </DialogButton>
    </Row>
  );
  return (
    <Panel title="References" action={actions}>
      {referenceRequests.length + referees.length === 0 && (
        <SecondaryText>
          {candidate.email
            ? 'None yet. Ask, and they name referees, who each get a short form.'
            : 'None yet. With an email address, they could name their own referees.'}
        </SecondaryText>
      )}
      {referenceRequests.map((request) => (
        <RequestLine key={request.id} candidate={candidate} request={request} />
      ))}
      {referees.map((referee) => (
        <RefereeLine key={referee.id} candidateId={candidate.id} referee={referee} />
      ))}
    </Panel>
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
