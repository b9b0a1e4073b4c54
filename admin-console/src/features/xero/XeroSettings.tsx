import type { XeroConnectionDto, XeroOverviewDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { AttentionPanel } from './Attention';
import { AccountsPanel, OrganisationDialog } from './Choices';
import { ConnectDialog } from './ConnectDialog';
import { useSyncNow, useXeroConnection, useXeroOverview } from './useXero';

interface Props {
  connection: XeroConnectionDto;
}

const MAIN = { variant: 'contained', color: 'secondary' } as const;

function tagOf({ state, isFailing }: XeroConnectionDto): [string, Tone] {
  if (state === 'disconnected') return ['Not connected', 'neutral'];
  if (isFailing) return ['Failing', 'danger'];
  return state === 'connected' ? ['Connected', 'success'] : ['Not finished', 'warning'];
}

export function XeroSettings() {
  const { data: connection, error, refetch } = useXeroConnection();
  const overview = useXeroOverview().data;
  const [search] = useSearchParams();
  if (!connection) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const [label, tone] = tagOf(connection);
  return (
    <Stack spacing={2}>
      <Panel title="Xero" action={<Tag tone={tone}>{label}</Tag>}>
        <Stack spacing={1.5}>
          <Typography color="textSecondary">
            Invoices, credit notes and voids go to Xero, and the payments that you reconcile there
            come back within ten minutes.
          </Typography>
          {search.get('xero') === 'failed' && connection.consentError && (
            <Notice severity="error">Xero was not connected. {connection.consentError}</Notice>
          )}
          {connection.state === 'disconnected' ? (
            <Steps connection={connection} />
          ) : (
            <State connection={connection} overview={overview} />
          )}
          <Buttons connection={connection} />
        </Stack>
      </Panel>
      {overview && <AttentionPanel overview={overview} />}
      {connection.tenantId && <AccountsPanel connection={connection} />}
    </Stack>
  );
}

function Steps({ connection: { redirectUri } }: Props) {
  const { protocol, hostname } = new URL(redirectUri);
  return (
    <>
      <Box component="ol" sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, pl: 2.5 }}>
        <li>
          At{' '}
          <Link href="https://developer.xero.com/app/manage" target="_blank" underline="always">
            developer.xero.com
          </Link>
          , add a web app for your agency.
        </li>
        <li>
          <Box sx={{ mb: 1 }}>Give it this redirect URI.</Box>
          <LinkToCopy url={redirectUri} label="Redirect URI" noun="Address" />
        </li>
        <li>Generate its secret, then connect.</li>
      </Box>
      {protocol !== 'https:' && hostname !== 'localhost' && (
        <Notice severity="warning">
          Xero takes only an address that starts with https:// or http://localhost. Ask whoever runs
          your server to set PUBLIC_URL.
        </Notice>
      )}
    </>
  );
}

function State({ connection, overview }: Props & { overview?: XeroOverviewDto }) {
  const { organisations, tenantId, isFailing, limitedUntil } = connection;
  const { lastSuccessAt, lastFailureAt, lastError } = connection;
  const invoices =
    overview?.isConnected &&
    `${overview.inXero} in Xero${overview.waiting > 0 ? `, ${overview.waiting} waiting` : ''}`;
  return (
    <>
      {isFailing && <Notice severity="error">{lastError}</Notice>}
      {limitedUntil && (
        <Notice severity="info">
          Xero has had many calls, so Firstday is waiting until {formatDateTime(limitedUntil)}.
        </Notice>
      )}
      <Facts
        facts={[
          ['Organisation', organisations.find((one) => one.tenantId === tenantId)?.name],
          ['Invoices', invoices],
          ['Last worked', lastSuccessAt && <TimeAgo at={lastSuccessAt} />],
          [
            'Last failed',
            lastFailureAt && (
              <>
                <TimeAgo at={lastFailureAt} />
                {!isFailing && `\n${lastError ?? ''}`}
              </>
            ),
          ],
        ]}
      />
    </>
  );
}

function Buttons({ connection }: Props) {
  const { state, isFailing, organisations, tenantId } = connection;
  const sync = useSyncNow();
  const isConnected = state !== 'disconnected';
  return (
    <Row>
      {organisations.length > 1 && (
        <DialogButton
          {...(!tenantId && MAIN)}
          dialog={(close) => <OrganisationDialog connection={connection} onClose={close} />}
        >
          {tenantId ? 'Change organisation' : 'Choose the organisation'}
        </DialogButton>
      )}
      {state === 'connected' && (
        <Button disabled={sync.isPending} onClick={() => sync.mutate()}>
          Sync now
        </Button>
      )}
      <DialogButton
        {...((!isConnected || isFailing) && MAIN)}
        dialog={(close) => <ConnectDialog connection={connection} onClose={close} />}
      >
        {isConnected ? 'Connect again' : 'Connect Xero'}
      </DialogButton>
      {isConnected && (
        <DialogButton dialog={(close) => <DisconnectDialog onClose={close} />}>
          Disconnect
        </DialogButton>
      )}
    </Row>
  );
}

function DisconnectDialog({ onClose }: { onClose: () => void }) {
  const disconnect = useAction(() => api.delete('/api/admin/xero/connection'), {
    failure: 'Failed to disconnect Xero',
    success: ({ message }) => message,
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title="Disconnect Xero?"
      label="Disconnect"
      isDestructive
      action={disconnect}
      onClose={onClose}
    >
      <p>
        Firstday forgets its sign-in, and nothing more goes either way. What is in Xero stays there,
        and is not sent twice if you connect again.
      </p>
    </ConfirmDialog>
  );
}
