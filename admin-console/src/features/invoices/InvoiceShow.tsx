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
import { RemindersPanel } from '../chasing/RemindersPanel';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { Delivery } from '../outbox/Delivery';
import { DeliveryNotice } from '../outbox/DeliveryNotice';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import { StripePanel } from '../stripe/StripePanel';
import { XeroFailureNotice, XeroPanel } from '../xero/InvoiceInXero';
import { BalancePanel } from './BalancePanel';
import { CreditNoteButton } from './CreditNoteButton';
import { InvoiceMenu } from './InvoiceMenu';
import { InvoiceStatus } from './InvoiceStatus';
import { isOwing } from './isOwing';
import { RecordPaymentButton } from './RecordPaymentButton';
import { ReissueButton } from './ReissueButton';
import { RelatedInvoices } from './RelatedInvoices';

export const InvoiceShow = () => (
  <RecordPage resource="invoices" noun="invoice">
    {(invoice) => <Invoice invoice={invoice} />}
  </RecordPage>
);

const linkTo = (id: number | null, number: string | null) =>
  id && (
    <RecordLink resource="invoices" id={id}>
      {number}
    </RecordLink>
  );

function Invoice({ invoice }: { invoice: InvoiceDto }) {
  const { id, clientCompanyId, paidOn, mail, voidedAt } = invoice;
  const placement = useRecord('placements', { id: invoice.placementId ?? undefined }).data;
  const actions = (
    <>
      <RecordPaymentButton invoice={invoice} variant="contained" color="secondary" />
      <ReissueButton invoice={invoice} placement={placement} />
      <Button href={`/api/admin/invoices/${id}/pdf`} target="_blank">
        <FileText /> PDF
      </Button>
      <WriteButton target={{ type: 'invoice', id: invoice.id }} label="Write" />
      <CreditNoteButton invoice={invoice} />
      <InvoiceMenu invoice={invoice} />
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
          ['Purchase order', invoice.purchaseOrder],
          ['Before GST', formatMoneyExact(invoice.netCents)],
          ['GST', formatMoneyExact(invoice.gstCents)],
          ['Total', <strong>{formatMoneyExact(invoice.totalCents)}</strong>],
          ['Issued', formatDateTime(invoice.createdAt)],
          ['Due', formatDue(invoice)],
          ['Email', mail ? <Delivery mail={mail} /> : 'Not emailed'],
          ['Paid', paidOn && formatCalendarDate(paidOn)],
          ['Voided', voidedAt && `${formatDateTime(voidedAt)}\n${invoice.voidReason ?? ''}`],
          ['Replaces', linkTo(invoice.replacesId, invoice.replacesNumber)],
          ['Replaced by', linkTo(invoice.replacedById, invoice.replacedByNumber)],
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
        first={<BalancePanel invoice={invoice} />}
        side={
          <>
            {details}
            <StripePanel invoice={invoice} />
            <XeroPanel id={id} />
            <RemindersPanel invoice={invoice} />
            <FollowUpPanel type="invoice" id={id} />
          </>
        }
        notices={
          <>
            <XeroFailureNotice id={id} />
            {isOwing(invoice) && (
              <DeliveryNotice
                mail={mail}
                noun="invoice"
                advice="Check the client’s billing email, then send it again."
              />
            )}
          </>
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
