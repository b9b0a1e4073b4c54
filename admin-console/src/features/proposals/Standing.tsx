import type { ProposalDto, SignatureDto } from '@firstday/backend/api';
import { formatMoney, toCents } from '@firstday/backend/money';
import { Box, FormControlLabel, Link, Switch } from '@mui/material';
import { Facts, Panel } from '../../ui/record/RecordPage';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Notice } from '../../ui/states';
import { Quiet } from '../../ui/text';
import { formatDate, formatDateTime } from '../../ui/time';
import { Delivery, DeliveryNotice } from '../outbox/delivery';
import { ExampleWarning } from './ExampleWarning';

/** What the client last said, and any trouble with the seal. */
export function Standing({ proposal }: { proposal: ProposalDto }) {
  const { declinedAt, declineReason, renewalRequestedAt, sealError } = proposal;
  const lapsed = proposal.lapsedVersion;
  return (
    <>
      {proposal.status === 'sent' && (
        <DeliveryNotice
          mail={proposal.mail}
          noun="proposal"
          advice="Check the address and send it again, or give the client the link yourself."
        />
      )}
      {renewalRequestedAt && (
        <Notice severity="info">
          The client asked for a new proposal on {formatDate(renewalRequestedAt)}. Edit it if need
          be, then renew it.
        </Notice>
      )}
      {declinedAt && (
        <Notice severity="warning">
          <strong>Declined on {formatDate(declinedAt)}</strong>
          <Box sx={{ whiteSpace: 'pre-line' }}>{declineReason}</Box>
        </Notice>
      )}
      {lapsed && (
        <Notice severity="info">
          Until you renew it, the client sees version {lapsed.version}, which{' '}
          {declinedAt ? 'they declined' : 'expired'}: {lapsed.roleTitle} at{' '}
          {formatMoney(toCents(lapsed.investmentAmount))}.
        </Notice>
      )}
      {['draft', 'sent'].includes(proposal.status) && <ExampleWarning proposal={proposal} />}
      {sealError && (
        <Notice severity="error">
          The signature is kept, but its PDF could not be sealed. It is tried again every few
          minutes. {sealError}
        </Notice>
      )}
    </>
  );
}

export function Signature({ signature, isSealed }: { signature: SignatureDto; isSealed: boolean }) {
  const sealed = (
    <>
      Sealed. Anyone can <Link href="/verify">check a copy</Link>.
    </>
  );
  return (
    <Panel title="Signature">
      <Facts
        facts={[
          ['Signed by', <strong>{signature.signerName}</strong>],
          ['Signed on', formatDateTime(signature.signedAt)],
          ['Version', signature.versionNumber],
          [
            'Link emailed to',
            signature.linkSentTo.join(', ') || 'Nobody: it was passed on some other way',
          ],
          ['IP address', signature.ipAddress],
          ['Browser', signature.userAgent],
          [
            'Staff session',
            signature.staffPresent && `${signature.staffPresent} was signed in on that browser`,
          ],
          ['SHA-256', signature.documentSha256],
          ['PDF', isSealed ? sealed : 'Waiting to be sealed'],
        ]}
      />
    </Panel>
  );
}

function remindersOf({
  sendsReminders,
  nextReminderAt,
  remindersGoTo,
  isUnreachable,
  status,
}: ProposalDto) {
  if (!sendsReminders) return 'The client will not be reminded.';
  if (isUnreachable) return `None is planned, as mail did not reach ${remindersGoTo ?? ''}.`;
  if (nextReminderAt)
    return `The next goes to ${remindersGoTo ?? ''} on ${formatDateTime(nextReminderAt)}.`;
  return status === 'sent' && remindersGoTo
    ? 'No more are due.'
    : 'Once it is emailed: 3 days after sending, and 3 days before it expires.';
}

export function Reminders({ proposal }: { proposal: ProposalDto }) {
  const edit = useRecordEdit(proposal, {
    failure: 'Failed to change reminders',
    success: ({ sendsReminders }) => `Reminders turned ${sendsReminders ? 'on' : 'off'}`,
  });
  return (
    <Panel title="Reminders">
      <FormControlLabel
        label="Remind the client automatically"
        control={
          <Switch
            checked={proposal.sendsReminders}
            onChange={(_, sendsReminders) => edit.isPending || edit.mutate({ sendsReminders })}
          />
        }
      />
      <Quiet>{remindersOf(proposal)}</Quiet>
      {proposal.reminder && (
        <Box sx={{ mt: 1.5 }}>
          <Facts facts={[['Last reminder', <Delivery mail={proposal.reminder} />]]} />
        </Box>
      )}
    </Panel>
  );
}
