import type { ProposalDto } from '@firstday/backend/api';
import { formatMoney, toCents } from '@firstday/backend/money';
import { Box } from '@mui/material';
import { Notice } from '../../ui/Notice';
import { formatDate } from '../../ui/time';
import { DeliveryNotice } from '../outbox/DeliveryNotice';
import { ExampleWarning } from './ExampleWarning';

/** What the client last said, and any trouble with the seal. */
export function ProposalNotices({ proposal }: { proposal: ProposalDto }) {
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
