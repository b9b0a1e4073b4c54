import type { TodayDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { formatDate } from '../../ui/time';
import { MarkPaidButton } from '../invoices/MarkPaidButton';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

export function OverdueInvoicesPanel({ today: { overdue, overdueTotal } }: { today: TodayDto }) {
  if (overdueTotal === 0) return null;
  return (
    <Panel title="Overdue invoices" action={<TotalTag of={overdueTotal} />}>
      {overdue.map((invoice) => (
        <RelatedLine
          key={invoice.id}
          resource="invoices"
          id={invoice.id}
          name={`${invoice.number} to ${invoice.clientName}`}
          detail={`${formatMoney(invoice.totalCents)}, due ${formatDate(invoice.dueAt)}`}
          end={<MarkPaidButton invoice={invoice} size="small" />}
        />
      ))}
      <SeeAllLink
        shown={overdue}
        total={overdueTotal}
        resource="invoices"
        filter={{ status: 'overdue' }}
        sort="dueAt"
      />
    </Panel>
  );
}
