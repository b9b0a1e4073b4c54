import type { ReferenceDto } from '@firstday/backend/api';
import { REFEREE_STATUS, REFERENCE_QUESTION, REHIRE, RELATIONSHIP } from '@firstday/backend/checks';
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { EmailLink } from '../../ui/EmailLink';
import { DraftScope } from '../../ui/form/DraftScope';
import { PhoneLink } from '../../ui/PhoneLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { formatDate } from '../../ui/time';
import { Asked } from './Asked';
import { Line } from './Line';
import { isAwaited, RefereeActions, type RefereeProps } from './RefereeActions';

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
          <RefereeActions candidateId={candidateId} referee={referee} />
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
      {isAwaited(referee) && <Asked {...referee} />}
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
