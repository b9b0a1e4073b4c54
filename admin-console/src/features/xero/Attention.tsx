import type { XeroOverviewDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Button, Divider, Stack } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { useCan } from '../../ui/useCan';
import { remarksOn, tagOf } from './standing';
import { StandingButton } from './StandingButton';
import { useSyncNow, useXeroOverview } from './useXero';

/** The invoices that failed, differ or are held back. */
export function AttentionPanel({ overview }: { overview: XeroOverviewDto }) {
  const { invoices, failed, differing, held } = overview;
  const sync = useSyncNow();
  if (invoices.length === 0) return null;
  const more = failed + differing + held - invoices.length;
  const retryAll = failed > 1 && (
    <Button size="small" disabled={sync.isPending} onClick={() => sync.mutate()}>
      Retry all
    </Button>
  );
  return (
    <Panel title="Out of step with Xero" action={retryAll}>
      <Stack spacing={1.25} divider={<Divider />}>
        {invoices.map((one) => (
          <Row key={one.invoiceId} sx={{ justifyContent: 'space-between' }}>
            <Box sx={{ flex: '1 1 280px', minWidth: 0 }}>
              <Row>
                <RecordLink resource="invoices" id={one.invoiceId}>
                  {one.number} to {one.clientName}
                </RecordLink>
                <Tag tone={tagOf(one)[1]}>{tagOf(one)[0]}</Tag>
              </Row>
              <SecondaryText>{remarksOn(one).join(' ')}</SecondaryText>
            </Box>
            <StandingButton standing={one} />
          </Row>
        ))}
        {more > 0 && <SecondaryText>And {more} more.</SecondaryText>}
      </Stack>
    </Panel>
  );
}

/** For the list of invoices, as a bookkeeper cannot open Settings. */
export function XeroBanner() {
  const { data } = useXeroOverview();
  const canSet = useCan('edit', 'settings');
  const [isOpen, setOpen] = useState(false);
  if (!data) return null;
  const { stoppedBecause, failed, differing, held } = data;
  if (stoppedBecause) {
    const settings = canSet && (
      <Button size="small" component={Link} to="/settings?tab=xero">
        Settings
      </Button>
    );
    return (
      <Notice severity="error" action={settings}>
        Nothing is syncing with Xero. {stoppedBecause}
        {!canSet && ' An admin can look into it in Settings.'}
      </Notice>
    );
  }
  if (data.invoices.length === 0) return null;
  const toggle = (
    <Button size="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? 'Hide' : 'Show'}
    </Button>
  );
  return (
    <Stack spacing={1}>
      <Notice severity={failed + differing > 0 ? 'warning' : 'info'} action={toggle}>
        {failed > 0 && `${count(failed, 'invoice')} failed to sync with Xero. `}
        {differing > 0 &&
          `${count(differing, 'unpaid invoice differs', 'unpaid invoices differ')} in Xero. `}
        {held > 0 && `${count(held, 'invoice is', 'invoices are')} held back from Xero.`}
      </Notice>
      {isOpen && <AttentionPanel overview={data} />}
    </Stack>
  );
}
