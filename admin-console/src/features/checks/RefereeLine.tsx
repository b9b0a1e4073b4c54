import type { RefereeDto, ReferenceDto } from '@firstday/backend/api';
import { REFEREE_STATUS, REFERENCE_QUESTION, REHIRE, RELATIONSHIP } from '@firstday/backend/checks';
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { EmailLink } from '../../ui/EmailLink';
import { DraftScope } from '../../ui/form/DraftKeeper';
import { PhoneLink } from '../../ui/PhoneLink';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { formatDate } from '../../ui/time';
import { Asked } from './Asked';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { PhoneReferenceDialog, ResendDialog } from './RefereeDialogs';

interface RefereeProps {
  candidateId: number;
  referee: RefereeDto;
}

const isOpen = ({ status }: RefereeDto) => status === 'waiting' || status === 'expired';

export function RefereeLine({ candidateId, referee }: RefereeProps) {
  const { fullName, organisation, email, phone, answeredAt, takenByName, reference } = referee;
  const who = [RELATIONSHIP[referee.relationship], organisation].filter(Boolean).join(', ');
  return (
    <Line
      title={
        <>
          <strong>{fullName}</strong>
          <StatusTag labels={REFEREE_STATUS} value={referee.status} />
        </>
      }
      actions={
        <DraftScope value={`referee ${referee.id}`}>
          <Actions candidateId={candidateId} referee={referee} />
        </DraftScope>
      }
    >
      <Typography variant="body2" component="div" sx={{ lineHeight: '24px' }}>
        {who}
        {email && (
          <>
            {' · '}
            <EmailLink email={email} />
          </>
        )}
        {phone && (
          <>
            {' · '}
            <PhoneLink phone={phone} />
          </>
        )}
      </Typography>
      {isOpen(referee) && <Asked {...referee} />}
      {answeredAt && (
        <SecondaryText>
          {takenByName ? `Taken by phone by ${takenByName}` : 'Answered'} on{' '}
          {formatDate(answeredAt)}
          {reference?.isConfidential && ', in confidence'}
          {referee.declineReason && `: “${referee.declineReason}”`}
        </SecondaryText>
      )}
      {reference && <Answers reference={reference} />}
    </Line>
  );
}

function Answers({ reference }: { reference: ReferenceDto }) {
  const { wouldRehire, ...rest } = REFERENCE_QUESTION;
  return (
    <Typography component="details" variant="body2" sx={{ mt: 0.5 }}>
      <Box component="summary" sx={{ cursor: 'pointer', lineHeight: '24px' }}>
        {wouldRehire} <strong>{REHIRE[reference.wouldRehire]}</strong>
      </Box>
      <Box component="dl" sx={{ m: 0, pl: 1.75 }}>
        {(Object.keys(rest) as (keyof typeof rest)[]).map(
          (name) =>
            reference[name] && (
              <Fragment key={name}>
                <Box component="dt" sx={{ mt: 1, color: 'text.secondary' }}>
                  {rest[name]}
                </Box>
                <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-wrap' }}>
                  {reference[name]}
                </Box>
              </Fragment>
            ),
        )}
      </Box>
    </Typography>
  );
}

function Actions({ candidateId, referee }: RefereeProps) {
  const { id, fullName, status } = referee;
  const quiet = (label: string) =>
    ({ size: 'small', variant: 'text', 'aria-label': `${label} ${fullName}` }) as const;
  const cancel = (close: () => void) => (
    <Confirm
      title={`Cancel the request to ${fullName}?`}
      label="Cancel the request"
      success="Request cancelled"
      call={() => api.post('/api/admin/referees/{id}/cancel', { path: { id } })}
      onClose={close}
    >
      <p>Their link will say that it is no longer needed. They get no more email about it.</p>
    </Confirm>
  );
  const remove = (close: () => void) => (
    <Confirm
      title={`Delete ${fullName}?`}
      label="Delete"
      success="Referee deleted"
      call={() => api.delete('/api/admin/referees/{id}', { path: { id } })}
      onClose={close}
    >
      <p>Anything that they answered goes too. This cannot be undone.</p>
    </Confirm>
  );
  return (
    <>
      {status !== 'given' && (
        <DialogButton
          {...quiet('Take by phone from')}
          dialog={(close) => (
            <PhoneReferenceDialog candidateId={candidateId} referee={referee} onClose={close} />
          )}
        >
          Take by phone
        </DialogButton>
      )}
      {isOpen(referee) ? (
        <>
          <DialogButton
            {...quiet('Resend to')}
            dialog={(close) => <ResendDialog referee={referee} onClose={close} />}
          >
            Resend
          </DialogButton>
          <DialogButton {...quiet('Cancel the request to')} dialog={cancel}>
            Cancel
          </DialogButton>
        </>
      ) : (
        <DeleteIcon isSmall name={fullName} dialog={remove} />
      )}
    </>
  );
}
