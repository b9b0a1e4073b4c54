import type { InvoiceDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { INVOICE_STATUS } from '@firstday/backend/invoices';
import { formatMoneyExact } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Plus, ReceiptText } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { actions, type Column, extra, NAME, NO_WRAP, OWNER } from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { todaysDate } from '../../ui/time';
import { useCan } from '../../ui/useCan';
import { XeroBanner } from '../xero/Attention';
import { XeroButton } from '../xero/XeroButton';
import { describeAmount } from './format';
import { InvoiceStatus } from './InvoiceStatus';
import { OneOffButton } from './OneOffButton';
import { RecordPaymentButton } from './RecordPaymentButton';

const columns: Column<InvoiceDto>[] = [
  {
    id: 'number',
    label: 'Invoice',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (one) => (
      <RecordName name={`${one.number} to ${one.clientName}`} detail={one.description} />
    ),
  },
  {
    id: 'issuedOn',
    label: 'Issued',
    sort: 'ASC',
    sx: NO_WRAP,
    render: (one) => formatCalendarDate(one.issuedOn),
  },
  extra('dueAt', 'Due', (one) => formatCalendarDate(one.dueOn), { sort: 'ASC' }),
  extra('paidOn', 'Paid on', (one) => one.paidOn && formatCalendarDate(one.paidOn)),
  extra('billingEmail', 'Billing email', (one) => one.billingEmail, { sx: NAME }),
  extra('purchaseOrder', 'Purchase order', (one) => one.purchaseOrder),
  extra('gstCents', 'GST', (one) => formatMoneyExact(one.gstCents), { align: 'right' }),
  {
    id: 'totalCents',
    label: 'Total',
    sort: 'ASC',
    align: 'right',
    sx: NO_WRAP,
    render: (one) => formatMoneyExact(one.totalCents),
  },
  {
    id: 'balanceCents',
    label: 'Balance',
    sort: 'DESC',
    align: 'right',
    sx: NO_WRAP,
    render: ({ balanceCents }) => balanceCents !== 0 && formatMoneyExact(balanceCents),
  },
  { id: 'status', label: 'Status', sort: 'ASC', render: (one) => <InvoiceStatus invoice={one} /> },
  OWNER,
  actions((one) => <RecordPaymentButton invoice={one} size="small" />),
];

const card = (one: InvoiceDto) => (
  <RecordCard
    name={`${one.number} to ${one.clientName}`}
    detail={`${describeAmount(one)} · ${formatCalendarDate(one.issuedOn)}`}
    status={<InvoiceStatus invoice={one} />}
    actions={one.balanceCents !== 0 && <RecordPaymentButton invoice={one} size="small" />}
  >
    {one.description}
    <SecondaryText>{one.assignedToName ?? 'Unassigned'}</SecondaryText>
  </RecordCard>
);

function Held() {
  const filter = { awaitsInvoice: true, startsBy: todaysDate() };
  const { total } = useRecords('placements', { filter, pagination: { page: 1, perPage: 1 } });
  const canSet = useCan('edit', 'settings');
  if (!total) return null;
  const action = canSet && (
    <Button size="small" component={Link} to="/settings?tab=bank">
      Settings
    </Button>
  );
  return (
    <Notice severity="warning" action={action}>
      {count(total, 'invoice is', 'invoices are')} due, and will go out within a minute of your ABN
      and bank details both being set.{!canSet && ' Ask an admin to add them in Settings.'}
    </Notice>
  );
}

export const InvoiceList = () => (
  <ListPage
    resource="invoices"
    title="Invoices"
    tools={
      <>
        <XeroButton />
        <OneOffButton variant="contained" color="secondary">
          <Plus /> New invoice
        </OneOffButton>
      </>
    }
    banner={
      <>
        <Held />
        <XeroBanner />
      </>
    }
    filters={<SearchFilter placeholder="Search invoices" />}
    commonFilters={
      <ChoiceFilter
        source="status"
        label="Status"
        all="All statuses"
        choices={choicesOf(INVOICE_STATUS)}
      />
    }
    rareFilters={
      <>
        <ToggleFilter source="isOwing" label="Owing" />
        <ToggleFilter source="needsRefund" label="Refund due" />
      </>
    }
    ownerFilter="assignedTo"
    empty={{
      Icon: ReceiptText,
      title: 'No invoices yet',
      text: 'Confirm a hire’s start date, and their invoice is issued and mailed on that day.',
    }}
    columns={columns}
    card={card}
  />
);
