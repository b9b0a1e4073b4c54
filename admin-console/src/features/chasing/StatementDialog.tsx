import { formatMoneyExact } from '@firstday/backend/money';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download, Send } from 'lucide-react';
import { useState } from 'react';
import { api, download, messageOf } from '../../api/http';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { PeriodPicker } from '../reports/PeriodPicker';
import { type Period, presets } from '../reports/periods';
import { StatementLines } from './StatementLines';

export function StatementDialog({ clientId, onClose }: { clientId: number; onClose: () => void }) {
  const [{ from, to }, setPeriod] = useState<Period>(presets()[0]);
  const [path, period] = [{ id: clientId }, { from, to }];
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['invoices', 'statement', clientId, period],
    queryFn: () => api.get('/api/admin/clients/{id}/statement', { path, query: period }),
    placeholderData: keepPreviousData,
  });
  const save = useAction(
    () => download('/api/admin/clients/{id}/statement/pdf', { path, query: period }),
    { failure: 'Failed to download the statement' },
  );
  const send = useAction(
    () => api.post('/api/admin/clients/{id}/statement/send', { path, body: period }),
    {
      failure: 'Failed to email the statement',
      success: ({ message }) => message,
      onDone: onClose,
    },
  );
  const isReady = data !== undefined && !isPlaceholderData && !error;
  const addresses = data?.billingAddresses.join(', ');
  return (
    <Dialog open onClose={onClose} maxWidth="sm" fullWidth>
      <DialogTitle>Statement{data && ` for ${data.clientName}`}</DialogTitle>
      <DialogContent
        dividers
        sx={{ pt: 1 }}
        tabIndex={0}
        role="group"
        aria-label="Period and lines"
      >
        <Row sx={{ my: 1 }}>
          <PeriodPicker period={period} onChange={setPeriod} />
        </Row>
        {error && <Notice severity="error">{messageOf(error)}</Notice>}
        {!error && (data ? <StatementLines statement={data} /> : <Placeholder />)}
      </DialogContent>
      <DialogActions disableSpacing sx={{ px: 3, pt: 1.5, pb: 3, gap: 1, flexWrap: 'wrap' }}>
        {data && (
          <div style={{ width: '100%', overflowWrap: 'anywhere' }}>
            <strong>Closing balance {formatMoneyExact(data.closingBalanceCents)}</strong>
            <SecondaryText>
              {addresses
                ? `It goes to ${addresses}, with a link to pay each unpaid invoice.`
                : 'To email it, give the client a billing email first.'}
            </SecondaryText>
          </div>
        )}
        <Button onClick={onClose}>Close</Button>
        <Button disabled={!isReady || save.isPending} onClick={() => save.mutate()}>
          <Download /> PDF
        </Button>
        <Button
          variant="contained"
          color="secondary"
          disabled={!isReady || !addresses || send.isPending}
          onClick={() => send.mutate()}
        >
          <Send /> Email it
        </Button>
      </DialogActions>
    </Dialog>
  );
}
