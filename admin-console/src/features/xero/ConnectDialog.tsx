import type { ConnectXeroDto, XeroConnectionDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { SecondaryText } from '../../ui/SecondaryText';
import { PasswordInput } from '../auth/PasswordInput';

interface Props {
  connection: XeroConnectionDto;
  onClose: () => void;
}

export function ConnectDialog({ connection: { clientId, redirectUri }, onClose }: Props) {
  async function connect(body: ConnectXeroDto) {
    location.assign((await api.post('/api/admin/xero/oauth', { body })).url);
  }
  return (
    <FormDialog<ConnectXeroDto>
      title="Connect Xero"
      intro="Both are on your app’s Configuration page at developer.xero.com. Xero then asks you to allow access."
      defaultValues={{ clientId }}
      label="Continue to Xero"
      busyLabel="Opening Xero..."
      failure="Xero was not connected"
      submit={connect}
      onClose={onClose}
    >
      <Input
        source="clientId"
        label="Client id"
        autoComplete="off"
        autoFocus
        validate={requiredText('Client id is required')}
      />
      <PasswordInput
        source="clientSecret"
        label={clientId ? 'Client secret, if it has changed' : 'Client secret'}
        autoComplete="new-password"
        validate={clientId ? [] : requiredText('Client secret is required')}
      />
      {clientId && <SecondaryText>The app’s redirect URI must be {redirectUri}</SecondaryText>}
    </FormDialog>
  );
}
