import type { ConnectMailboxDto, MailboxesDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { useBusiness, useProfile } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { PasswordInput } from '../auth/PasswordInput';
import { isOAuth, serversOf, type ServiceName, serviceOf, SERVICES } from './services';
import type { Whose } from './useMailboxes';

type Values = ConnectMailboxDto & { service: ServiceName };

interface Props {
  whose: Whose;
  mailboxes: MailboxesDto;
  onClose: () => void;
}

export function ConnectDialog({ whose, mailboxes, onClose }: Props) {
  const toast = useToast();
  const { providers, [whose]: held } = mailboxes;
  const usual = { own: useProfile().data?.email, shared: useBusiness().data?.email };
  const [defaults] = useState<Partial<Values>>({
    service: held ? serviceOf(held) : ((providers[0] as ServiceName | undefined) ?? 'gmail'),
    address: held?.address ?? usual[whose],
    username: held?.username === held?.address ? null : held?.username,
    imapHost: held?.imapHost,
    imapPort: held?.imapPort ?? 993,
    smtpHost: held?.smtpHost,
    smtpPort: held?.smtpPort ?? 465,
  });

  async function connect({ service, ...values }: Values) {
    if (isOAuth(service)) {
      const body = { provider: service, address: values.address };
      location.assign((await api.post(`/api/admin/mailboxes/${whose}/oauth`, { body })).url);
      return;
    }
    const known = serversOf(service);
    const body = { ...values, ...(known && { ...known, username: null }) };
    await api.put(`/api/admin/mailboxes/${whose}/connection`, { body });
    toast.success('Mailbox connected');
    onClose();
  }

  return (
    <FormDialog<Values>
      title={whose === 'own' ? 'Connect your mailbox' : 'Connect the shared mailbox'}
      defaultValues={defaults}
      label="Connect"
      busyLabel="Checking..."
      failure="The mailbox was not connected"
      submit={connect}
      onClose={onClose}
    >
      <Inputs providers={providers} />
    </FormDialog>
  );
}

function Inputs({ providers }: { providers: string[] }) {
  const service = useWatch<Values, 'service'>({ name: 'service' });
  const choices = Object.entries(SERVICES)
    // Gmail can do without OAuth. Microsoft cannot, so it stays, to say what is needed.
    .filter(([id]) => id !== 'google' || providers.includes(id) || service === id)
    .map(([id, { name }]) => ({ id, name }));
  return (
    <>
      <OneOfInput source="service" label="Provider" choices={choices} />
      <Input
        source="address"
        label="Email address"
        type="email"
        validate={requiredText('Email address is required')}
      />
      {!isOAuth(service) && (
        <PasswordInput
          source="password"
          label="App password"
          autoComplete="new-password"
          validate={requiredText('App password is required')}
        />
      )}
      {service === 'other' && (
        <>
          <Server kind="imap" />
          <Server kind="smtp" />
          <Input source="username" label="User name, if it is not the address" autoComplete="off" />
        </>
      )}
      {isOAuth(service) && !providers.includes(service) ? (
        <Notice severity="info">
          This needs Firstday to be registered with{' '}
          {service === 'google' ? 'Google' : 'Microsoft, which takes no passwords for mail'}.
          Whoever runs your server will find the steps in the manual, under Mailboxes.
        </Notice>
      ) : (
        <SecondaryText>{(SERVICES as Partial<typeof SERVICES>)[service]?.advice}</SecondaryText>
      )}
    </>
  );
}

function Server({ kind }: { kind: 'imap' | 'smtp' }) {
  const name = kind.toUpperCase();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr) 104px',
        gap: 1.5,
        alignItems: 'start',
      }}
    >
      <Input
        source={`${kind}Host`}
        label={`${name} server`}
        placeholder={`${kind}.example.com`}
        validate={requiredText(`${name} server is required`)}
      />
      <WholeInput source={`${kind}Port`} label={`${name} port`} />
    </Box>
  );
}
