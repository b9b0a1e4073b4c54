import type { CreditNoteDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { VoidDialog } from './VoidDialog';

export function CreditNoteActions({ note }: { note: CreditNoteDto }) {
  const { id, invoiceId, number, amountCents, voidedAt } = note;
  const path = { id: invoiceId, creditNoteId: id };
  const dialog = (close: () => void) => (
    <VoidDialog
      noun="credit note"
      number={number}
      intro={`Its ${formatMoney(amountCents)} goes back on the invoice, and the client is told.`}
      submit={(body) =>
        api.post('/api/admin/invoices/{id}/credit-notes/{creditNoteId}/void', { path, body })
      }
      onClose={close}
    />
  );
  const small = { size: 'small', variant: 'text' } as const;
  return (
    <>
      <Button
        {...small}
        aria-label={`PDF of ${number}`}
        href={`/api/admin/invoices/${invoiceId}/credit-notes/${id}/pdf`}
        target="_blank"
      >
        PDF
      </Button>
      {!voidedAt && (
        <DialogButton {...small} aria-label={`Void ${number}`} dialog={dialog}>
          Void
        </DialogButton>
      )}
    </>
  );
}
