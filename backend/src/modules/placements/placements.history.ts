import type { HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { describePaymentTime } from '../../shared/contract-terms.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { formatMoney } from '../../shared/money.js';
import { type Placement, hireNameOf } from './placement.entity.js';

const entry = (placement: Placement, what: string, body?: string): HistoryEntry => ({
  kind: 'placement',
  summary: `${hireNameOf(placement)} ${what}`,
  body,
});

const forFee = ({ feeCents }: Placement) => `for a fee of ${formatMoney(feeCents)}`;

export const PLACEMENT_HISTORY: HistoryRules = {
  'placement.confirmed': ({ data: { placement } }) => {
    const { startDate, replacesId, placedElsewhere: other } = placement;
    const terms = replacesId ? 'as the replacement under the guarantee' : forFee(placement);
    return entry(
      placement,
      `starts on ${formatCalendarDate(startDate)}, ${terms}`,
      other
        ? `They also have a start date at ${other.clientName}: ${formatCalendarDate(other.startDate)}.`
        : undefined,
    );
  },
  'placement.changed': ({ data: { placement, isFeeChanged, isPaymentTimeChanged } }) =>
    entry(
      placement,
      `now starts on ${formatCalendarDate(placement.startDate)}${isFeeChanged ? `, ${forFee(placement)}` : ''}`,
      isPaymentTimeChanged
        ? `The payment time is now ${describePaymentTime(placement.paymentTime)}.`
        : undefined,
    ),
  'placement.withdrawn': ({ data }) =>
    entry(data.placement, 'withdrew before starting, so there is no fee'),
  'placement.claimed': ({ data }) =>
    entry(data.placement, 'is to be replaced under the guarantee', data.reason),
  'placement.fee_waived': ({ data }) =>
    entry(data.placement, 'is not to be invoiced again: the fee was waived'),
  'placement.deleted': ({ data }) =>
    entry(data.placement, 'no longer has a start date: it was deleted'),
};
