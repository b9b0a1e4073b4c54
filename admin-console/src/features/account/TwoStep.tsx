import type {
  AuthenticatorSetupDto,
  CodeDto,
  CurrentPasswordDto,
  PasswordAndCodeDto,
  RecoveryCodesDto,
} from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Link, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { CopyButton } from '../../ui/CopyButton';
import { DialogButton } from '../../ui/DialogButton';
import { DoneDialog } from '../../ui/DoneDialog';
import { FormDialog } from '../../ui/form/FormDialog';
import { LoadFailure } from '../../ui/LoadFailure';
import { Tag } from '../../ui/Tag';
import { useToast } from '../../ui/useToast';
import { CodeInput } from '../auth/CodeInput';
import { CurrentPasswordInput } from '../auth/CurrentPasswordInput';
import { Setting } from './Setting';

export function TwoStep() {
  const toast = useToast();
  const { data, error, refetch } = useQuery({
    queryKey: ['authenticator'],
    queryFn: () => api.get('/api/admin/authenticator'),
  });
  const [codes, setCodes] = useState<RecoveryCodesDto>();
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;

  const askingForBoth = (label: string, submit: (body: PasswordAndCodeDto) => Promise<unknown>) => (
    <DialogButton
      dialog={(close) => (
        <FormDialog<PasswordAndCodeDto>
          title={label}
          label={label}
          failure="That did not work"
          submit={(body) => submit(body).then(close)}
          onClose={close}
        >
          <CurrentPasswordInput />
          <CodeInput />
        </FormDialog>
      )}
    >
      {label}
    </DialogButton>
  );
  return (
    <Setting
      title="Two-step sign-in"
      badge={data.isOn ? <Tag tone="success">On</Tag> : <Tag>Off</Tag>}
      text={
        data.isOn
          ? `Signing in also takes a code from your authenticator app. You have ${count(data.recoveryCodesLeft, 'recovery code')} left.`
          : 'Ask for a code from an authenticator app as well, so that a stolen password is not enough.'
      }
    >
      {data.isOn ? (
        <>
          {askingForBoth('Make new recovery codes', async (body) =>
            setCodes(await api.post('/api/admin/authenticator/recovery-codes', { body })),
          )}
          {askingForBoth('Turn off', async (body) => {
            await api.post('/api/admin/authenticator/turn-off', { body });
            toast.success('Two-step sign-in is off');
          })}
        </>
      ) : (
        <DialogButton dialog={(close) => <SetUp onDone={setCodes} onClose={close} />}>
          Set up two-step sign-in
        </DialogButton>
      )}
      {codes && <RecoveryCodes {...codes} onClose={() => setCodes(undefined)} />}
    </Setting>
  );
}

function SetUp({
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

const RecoveryCodes = ({ recoveryCodes, onClose }: RecoveryCodesDto & { onClose: () => void }) => (
  <DoneDialog title="Save your recovery codes" onClose={onClose}>
    <Typography>
      If you lose your phone, each of these works once in place of a code. Keep them somewhere safe,
      as they are not shown again. Any older ones no longer work.
    </Typography>
    <Box
      component="pre"
      sx={{
        p: 2,
        borderRadius: 1,
        bgcolor: 'background.default',
        fontSize: '0.8125rem',
        lineHeight: 1.8,
        textAlign: 'center',
      }}
    >
      {recoveryCodes.join('\n')}
    </Box>
    <div>
      <CopyButton text={recoveryCodes.join('\n')} noun="Codes" />
    </div>
  </DoneDialog>
);
