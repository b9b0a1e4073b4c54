import type { InvoiceDto } from '@firstday/backend/api';
import { MenuItem, Typography } from '@mui/material';
import { Ban, Banknote, FileText, Link, Send } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { DoneDialog } from '../../ui/DoneDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { MoreMenu } from '../../ui/MoreMenu';
import { useAction } from '../../ui/useAction';
import { isOwing } from './isOwing';
import { PaymentDialog } from './PaymentDialog';
import { VoidDialog } from './VoidDialog';

export function InvoiceMenu({ invoice }: { invoice: InvoiceDto }) {
  const { id, number, clientName, voidedAt, payUrl } = invoice;
  const [open, setOpen] = useState<'payment' | 'link' | 'void' | 'cannotVoid'>();
  const close = () => setOpen(undefined);
  const send = useAction(() => api.post('/api/admin/invoices/{id}/send', { path: { id } }), {
    failure: 'Failed to send the invoice',
    success: ({ message }) => message,
  });
  const isUntouched = invoice.paidCents === 0 && invoice.creditedCents === 0;
  return (
    <>
      <MoreMenu>
        {isOwing(invoice) && (
          <MenuItem onClick={() => send.mutate()}>
            <Send /> Send again
          </MenuItem>
        )}
        <MenuItem onClick={() => setOpen('link')}>
          <Link /> Client’s link
        </MenuItem>
        {!voidedAt && !isOwing(invoice) && (
          <MenuItem onClick={() => setOpen('payment')}>
            <Banknote /> Record another payment
          </MenuItem>
        )}
        {!voidedAt && (
          <MenuItem
            sx={{ color: 'error.main' }}
            onClick={() => setOpen(isUntouched ? 'void' : 'cannotVoid')}
          >
            <Ban /> Void
          </MenuItem>
        )}
        {voidedAt && (
          <MenuItem
            component="a"
            href={`/api/admin/invoices/${id}/pdf?copy=original`}
            target="_blank"
          >
            <FileText /> PDF as it was issued
          </MenuItem>
        )}
      </MoreMenu>
      {open === 'payment' && <PaymentDialog invoice={invoice} kind="payment" onClose={close} />}
      {open === 'link' && (
        <DoneDialog title={`The client’s link to ${number}`} onClose={close}>
          <Typography>
            Anyone who has it can see this invoice, its balance and how to pay, with no sign-in.
          </Typography>
          <LinkToCopy url={payUrl} label="Link to the invoice" />
        </DoneDialog>
      )}
      {open === 'cannotVoid' && (
        <DoneDialog title={`${number} cannot be voided yet`} onClose={close}>
          <Typography>
            It has a payment or a credit note. To correct the invoice, reverse or void those first,
            then enter them again on the new one. A payment through Stripe cannot be reversed, only
            refunded there. To lower or cancel the charge, issue a credit note.
          </Typography>
        </DoneDialog>
      )}
      {open === 'void' && (
        <VoidDialog
          noun="invoice"
          number={number}
          intro={`${clientName} is told not to pay it. You can then put right what was wrong, and issue another.`}
          submit={(body) => api.post('/api/admin/invoices/{id}/void', { path: { id }, body })}
          onClose={close}
        />
      )}
    </>
  );
}
