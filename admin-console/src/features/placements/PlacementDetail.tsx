import type { PlacementDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { RecordLink } from '../../ui/RecordLink';
import { todaysDate } from '../../ui/time';
import { useCan } from '../../ui/useCan';
import { describePlacement } from './format';

function Billing({
  placement: {
    billing,
    feeCents,
    invoiceId,
    invoiceNumber,
    isReplacement,
    isFeeWaived,
    isFeeCredited,
  },
}: {
  placement: PlacementDto;
}) {
  const fee = formatMoney(feeCents);
  const canSet = useCan('edit', 'settings');
  if (invoiceId) {
    return (
      <>
        {fee}, {isFeeCredited && 'credited '}on{' '}
        <RecordLink resource="invoices" id={invoiceId}>
          {invoiceNumber}
        </RecordLink>
      </>
    );
  }
  if (billing === 'invoiced') return `${fee}, ${isFeeCredited ? 'credited' : 'invoiced'}`;
  if (billing === 'held' && !canSet)
    return `${fee}, held until an admin adds your ABN and bank details`;
  if (billing === 'held') {
    return (
      <>
        {fee}, held for your{' '}
        <Link component={RouterLink} to="/settings?tab=bank">
          ABN and bank details
        </Link>
      </>
    );
  }
  if (billing === 'no_charge') return isReplacement ? 'A replacement, with no fee' : 'No fee';
  if (isFeeWaived) return `${fee}, waived`;
  return billing === 'voided'
    ? `${fee}, not invoiced since the last was voided`
    : `${fee}, to be invoiced then`;
}

export function PlacementDetail({ placement }: { placement: PlacementDto }) {
  const { status, startDate, guaranteeEndsOn, claimedOn, claimReason, placedElsewhere } = placement;
  const starts =
    status === 'withdrawn' ? 'Was to start' : startDate < todaysDate() ? 'Started' : 'Starts';
  return (
    <>
      {starts} {formatCalendarDate(startDate)} · <Billing placement={placement} />
      {guaranteeEndsOn && <div>Guarantee’s last day: {formatCalendarDate(guaranteeEndsOn)}</div>}
      {status === 'confirmed' && placedElsewhere && (
        <div>Also placed as {describePlacement(placedElsewhere)}</div>
      )}
      {claimedOn && (
        <div>
          Claimed on {formatCalendarDate(claimedOn)}
          {claimReason && `: ${claimReason}`}
        </div>
      )}
    </>
  );
}
