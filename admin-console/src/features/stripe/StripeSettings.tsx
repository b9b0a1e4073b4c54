import type { StripeAccountDto } from '@firstday/backend/api';
import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { ConnectDialog } from './ConnectDialog';
import { DisconnectDialog } from './DisconnectDialog';
import { WebhookPanel } from './WebhookPanel';

export function StripeSettings() {
  const { data, error, refetch } = useQuery({
    queryKey: ['stripe'],
    queryFn: () => api.get('/api/admin/settings/stripe'),
    refetchInterval: 15_000,
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const { account, former, webhookUrl } = data;
  return (
    <Stack spacing={2}>
      {account ? <Connected account={account} /> : <NotConnected />}
      {account && <WebhookPanel account={account} url={webhookUrl} />}
      {former.map(
        (one) =>
          one.unsettled.length > 0 && (
            <Panel key={one.id} title={`Still settling in ${one.name}`}>
              <Stack spacing={1.5}>
                <SecondaryText>
                  It is disconnected and takes no new payments. Its key is kept until these have
                  settled, so do not revoke it in Stripe before then.
                </SecondaryText>
                <State account={one} />
              </Stack>
            </Panel>
          ),
      )}
    </Stack>
  );
}

const NotConnected = () => (
  <Panel title="Stripe" action={<Tag>Not connected</Tag>}>
    <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
      <SecondaryText>
        Each invoice links to a page with its balance and your bank details. Connect your Stripe
        account to add a Pay button there, for cards and bank debits. Payments are then recorded,
        and receipts sent, by themselves. Stripe’s fees are yours: there is no surcharge.
      </SecondaryText>
      <DialogButton
        variant="contained"
        color="secondary"
        dialog={(close) => <ConnectDialog onClose={close} />}
      >
        Connect Stripe
      </DialogButton>
    </Stack>
  </Panel>
);

function Connected({ account }: { account: StripeAccountDto }) {
  const tag = account.failure ? (
    <Tag tone="danger">Failing</Tag>
  ) : account.isLive ? (
    <Tag tone="success">Connected</Tag>
  ) : (
    <Tag tone="warning">Test mode</Tag>
  );
  return (
    <Panel title="Stripe" action={tag}>
      <Stack spacing={1.5}>
        {!account.isLive && (
          <Notice severity="warning">
            This is a test key, so no money moves. Every client sees a Pay button marked as a test,
            and using it marks their invoice paid. Test payments are reversed when you disconnect or
            change to a live key.
          </Notice>
        )}
        <State account={account} isNamed />
        <Row>
          <DialogButton
            size="small"
            dialog={(close) => <ConnectDialog account={account} onClose={close} />}
          >
            Replace key
          </DialogButton>
          <DialogButton
            size="small"
            dialog={(close) => <DisconnectDialog account={account} onClose={close} />}
          >
            Disconnect
          </DialogButton>
        </Row>
      </Stack>
    </Panel>
  );
}

function State({ account, isNamed }: { account: StripeAccountDto; isNamed?: boolean }) {
  const { name, answeredAt, failedAt, failure, unsettled } = account;
  return (
    <>
      {failedAt && (
        <Notice severity="error">
          {failure} ({formatDateTime(failedAt)}).
        </Notice>
      )}
      <Facts
        facts={[
          ['Account', isNamed && name],
          ['Last answered', formatDateTime(answeredAt)],
          ['Under way', unsettled.join(', ')],
        ]}
      />
    </>
  );
}
