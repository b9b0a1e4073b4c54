import type { TodayDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { excerpt } from '@firstday/backend/text';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { formatDate } from '../../ui/time';
import { IssueAnotherButton, MarkPaidButton, WaiveFeeButton } from '../invoices/actions';
import { ConfirmStartButton } from '../placements/StartDate';
import { Rest, Total } from './parts';

export function ToPlace({ today: { toPlace, toPlaceTotal } }: { today: TodayDto }) {
  if (toPlaceTotal === 0) return null;
  return (
    <Panel title="Hired, with no start date" action={<Total of={toPlaceTotal} />}>
      {toPlace.map((match) => (
        <Line
          key={match.id}
          resource="candidates"
          id={match.candidateId}
          name={match.candidate.fullName}
          detail={`${match.roleTitle} at ${match.clientName}${match.placedElsewhere ? ' · Placed elsewhere' : ''}`}
          end={<ConfirmStartButton match={match} />}
        />
      ))}
    </Panel>
  );
}

export function ToReissue({ today: { toReissue, toReissueTotal } }: { today: TodayDto }) {
  if (toReissueTotal === 0) return null;
  return (
    <Panel title="Voided, and not reissued" action={<Total of={toReissueTotal} />}>
      {toReissue.map(({ id, number, clientName, totalCents, voidReason, placementId }) => (
        <Line
          key={id}
          resource="invoices"
          id={id}
          name={`${number} to ${clientName}`}
          detail={`${formatMoney(totalCents)} · ${excerpt(voidReason ?? '')}`}
          end={
            <>
              <IssueAnotherButton placementId={placementId} size="small" />
              <WaiveFeeButton {...{ placementId, clientName, totalCents }} />
            </>
          }
        />
      ))}
      <Rest
        shown={toReissue}
        total={toReissueTotal}
        resource="invoices"
        filter={{ awaitsReissue: true }}
        sort="number"
      />
    </Panel>
  );
}

export function Overdue({ today: { overdue, overdueTotal } }: { today: TodayDto }) {
  if (overdueTotal === 0) return null;
  return (
    <Panel title="Overdue invoices" action={<Total of={overdueTotal} />}>
      {overdue.map((invoice) => (
        <Line
          key={invoice.id}
          resource="invoices"
          id={invoice.id}
          name={`${invoice.number} to ${invoice.clientName}`}
          detail={`${formatMoney(invoice.totalCents)}, due ${formatDate(invoice.dueAt)}`}
          end={<MarkPaidButton invoice={invoice} size="small" />}
        />
      ))}
      <Rest
        shown={overdue}
        total={overdueTotal}
        resource="invoices"
        filter={{ status: 'overdue' }}
        sort="dueAt"
      />
    </Panel>
  );
}
