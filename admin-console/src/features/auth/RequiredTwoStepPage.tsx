import type { RecoveryCodesDto } from '@firstday/backend/api';
import { Button, Link, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useLogout } from 'react-admin';
import { RecoveryCodes } from '../account/RecoveryCodes';
import { TwoStepSetUp } from '../account/TwoStepSetUp';
import { AuthPage } from './AuthPage';
import { IdleWatch } from './IdleWatch';

export function RequiredTwoStepPage({
  isNeeded,
  onDone,
}: {
  isNeeded: boolean;
  onDone: () => void;
}) {
  const logout = useLogout();
  const [isSettingUp, setSettingUp] = useState(false);
  const [codes, setCodes] = useState<RecoveryCodesDto>();
  const isDone = !isNeeded && !isSettingUp && !codes;
  useEffect(() => {
    if (isDone) onDone();
  }, [isDone, onDone]);
  return (
    <AuthPage
      title="Set up two-step sign-in"
      footer={
        <Link component="button" sx={{ font: 'inherit' }} onClick={() => void logout()}>
          Sign out
        </Link>
      }
    >
      <Stack spacing={2}>
        <Typography>
          Your agency requires a code as well as a password, so that a stolen password is not
          enough. Set that up to go on.
        </Typography>
        <Typography color="textSecondary">
          It takes about a minute. You need an authenticator app, such as Google Authenticator,
          Microsoft Authenticator or your password manager.
        </Typography>
        <Button variant="contained" color="secondary" onClick={() => setSettingUp(true)}>
          Get started
        </Button>
      </Stack>
      {isSettingUp && <TwoStepSetUp onDone={setCodes} onClose={() => setSettingUp(false)} />}
      {codes && <RecoveryCodes {...codes} onClose={() => setCodes(undefined)} />}
      <IdleWatch />
    </AuthPage>
  );
}
