import type {
  AuthenticatorSetupDto,
  CodeDto,
  CurrentPasswordDto,
  RecoveryCodesDto,
} from '@firstday/backend/api';
import { Box, Link, Typography } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { CodeInput } from '../auth/CodeInput';
import { CurrentPasswordInput } from '../auth/CurrentPasswordInput';

export function TwoStepSetUp({
  onDone,
  onClose,
}: {
  onDone: (codes: RecoveryCodesDto) => void;
  onClose: () => void;
}) {
  const [setup, setSetup] = useState<AuthenticatorSetupDto>();
  const dialog = { title: 'Set up two-step sign-in', failure: 'That did not work', onClose };
  if (!setup) {
    return (
      <FormDialog<CurrentPasswordDto>
        {...dialog}
        label="Continue"
        submit={async (body) => setSetup(await api.post('/api/admin/authenticator', { body }))}
      >
        <CurrentPasswordInput />
      </FormDialog>
    );
  }
  return (
    <FormDialog<CodeDto>
      {...dialog}
      key="scan"
      intro="Scan this with an authenticator app, then enter the code that it shows."
      label="Turn on"
      submit={async (body) => {
        onDone(await api.post('/api/admin/authenticator/confirm', { body }));
        onClose();
      }}
    >
      <Box
        component="img"
        src={setup.qrCode}
        alt="QR code for your authenticator app"
        sx={{ width: 200, height: 200, mx: 'auto' }}
      />
      <Typography variant="body2" color="textSecondary" align="center">
        Or{' '}
        <Link href={setup.uri} underline="always">
          open it on this device
        </Link>
        , or type this key:
        <br />
        <code>{setup.secret.replace(/(.{4})(?=.)/g, '$1 ')}</code>
      </Typography>
      <CodeInput helperText={false} />
    </FormDialog>
  );
}
