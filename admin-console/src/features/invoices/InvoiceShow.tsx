import type { InvoiceDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatDue } from '@firstday/backend/invoices';
import { formatMoneyExact } from '@firstday/backend/money';
import { Button } from '@mui/material';
import { FileText } from 'lucide-react';
import { useRecord } from '../../api/records';
import { Page } from '../../ui/Page';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { formatDateTime } from '../../ui/time';
import { History } from '../activity/History';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { Delivery } from '../outbox/Delivery';
import { DeliveryNotice } from '../outbox/DeliveryNotice';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import { InvoiceStatus } from './InvoiceStatus';
import { isOwing } from './isOwing';
import { MarkPaidButton } from './MarkPaidButton';
import { MarkUnpaidButton } from './MarkUnpaidButton';
import { RelatedInvoices } from './RelatedInvoices';
import { SendAgainButton } from './SendAgainButton';
import { VoidButton } from './VoidButton';

export const InvoiceShow = () => (
  <RecordPage resource="invoices" noun="invoice">
    {(invoice) => <Invoice invoice={invoice} />}
  </RecordPage>
);

function Invoice({ invoice }: { invoice: InvoiceDto }) {
  const { id, clientCompanyId, paidOn, mail, reminder, voidedAt } = invoice;
  const placement = useRecord('placements', { id: invoice.placementId ?? undefined }).data;
  const actions = (
    <>
      <MarkPaidButton invoice={invoice} variant="contained" color="secondary" />
      <Button href={`/api/admin/invoices/${id}/pdf`} target="_blank">
        <FileText /> PDF
      </Button>
      <WriteButton target={{ type: 'invoice', id: invoice.id }} label="Write" />
      {isOwing(invoice) && <SendAgainButton invoice={invoice} />}
      {isOwing(invoice) && <VoidButton invoice={invoice} />}
      {paidOn && <MarkUnpaidButton invoice={invoice} />}
    </>
  );
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          [
            'Client',
            <RecordLink resource="clients" id={clientCompanyId}>
              {invoice.clientName}
            </RecordLink>,
          ],
          ['Addressed to', invoice.billingEmail],
          ['Before GST', formatMoneyExact(invoice.netCents)],
          ['GST', formatMoneyExact(invoice.gstCents)],
          ['Total', <strong>{formatMoneyExact(invoice.totalCents)}</strong>],
          ['Issued', formatDateTime(invoice.createdAt)],
          ['Due', formatDue(invoice)],
          ['Email', mail ? <Delivery mail={mail} /> : 'Not emailed'],
          ['Reminder', reminder && <Delivery mail={reminder} />],
          ['Paid', paidOn && formatCalendarDate(paidOn)],
          ['Voided', voidedAt && `${formatDateTime(voidedAt)}\n${invoice.voidReason ?? ''}`],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={`Tax invoice ${invoice.number}`}
      subtitle={invoice.description}
      badge={<InvoiceStatus invoice={invoice} />}
      back={{ to: '/invoices', label: 'Invoices' }}
      actions={actions}
    >
      <RecordColumns
        side={
          <>
            {details}
            <FollowUpPanel type="invoice" id={id} />
          </>
        }
        notices={
          isOwing(invoice) && (
            <DeliveryNotice
              mail={mail}
              noun="invoice"
              advice="Check the client’s billing email, then send it again."
            />
          )
        }
      >
        {placement && <RelatedPlacements filter={{ jobRoleId: placement.jobRoleId }} />}
        <RelatedInvoices title="This client’s invoices" filter={{ clientCompanyId }} />
        <ConversationsPanel about={{ type: 'invoice', id: invoice.id }} />
        <History type="invoice" id={id} takesNotes={false} />
      </RecordColumns>
    </Page>
  );
}
