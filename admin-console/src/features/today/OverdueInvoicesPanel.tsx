import type { TodayDto } from '@firstday/backend/api';
import { SecondaryText } from '../../ui/SecondaryText';
import { usePanelOrder } from '../../ui/panel/orders';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { formatDate } from '../../ui/time';
import { WriteButton } from '../conversations/WriteButton';
import { describeAmount } from '../invoices/format';
import { RecordPaymentButton } from '../invoices/RecordPaymentButton';
import { useTodayScope } from './scope';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

const NONE = {
  mine: 'None of yours is overdue.',
  unassigned: 'None without an owner is overdue.',
  everyone: 'None is overdue.',
};

export function OverdueInvoicesPanel({
  today: { overdue, overdueTotal },
  isAlwaysShown,
}: {
  today: TodayDto;
  isAlwaysShown: boolean;
}) {
  const { scope } = useTodayScope();
  usePanelOrder('invoices', overdue);
  if (overdueTotal === 0 && !isAlwaysShown) return null;
  return (
    <Panel title="Overdue invoices" action={<TotalTag of={overdueTotal} />}>
      {overdueTotal === 0 && <SecondaryText>{NONE[scope]}</SecondaryText>}
      {overdue.map((invoice) => (
        <RelatedLine
          key={invoice.id}
          resource="invoices"
          id={invoice.id}
          name={`${invoice.number} to ${invoice.clientName}`}
          detail={`${describeAmount(invoice)}, due ${formatDate(invoice.dueAt)}`}
          end={
            <>
              <WriteButton target={{ type: 'invoice', id: invoice.id }} size="small" isIconOnly />
              <RecordPaymentButton invoice={invoice} size="small" />
            </>
          }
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
