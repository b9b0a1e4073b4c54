import type { ResetPasswordDto, StaffEmailDto, SuccessDto } from '@firstday/backend/api';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { LoadFailure, Notice } from '../../ui/states';
import { useToast } from '../../ui/Toasts';
import { AuthPage, BackToSignIn, beforeRedirect, useSignInOptions } from './AuthPage';
import { EmailInput, NewPasswordInput } from './inputs';

export function ForgotPasswordPage() {
  const { data } = useSignInOptions();
  const [answer, setAnswer] = useState<string>();

  async function ask(body: StaffEmailDto) {
    setAnswer((await api<SuccessDto>('POST', 'admin/forgot-password', body)).message);
  }

  return (
    <AuthPage title="Reset your password" footer={<BackToSignIn />}>
      {data?.hasMailServer === false ? (
        <Notice severity="warning">
          No mail server is set, so a link cannot be emailed. Whoever runs the server can make one
          with <code>npx firstday reset-password</code> and your email address.
        </Notice>
      ) : (
        <ActionForm
          submit={ask}
          label="Email me a link"
          busyLabel="Sending..."
          failure="Failed to send the link"
          isWide
        >
          <EmailInput />
          {answer && <Typography role="status">{answer}</Typography>}
        </ActionForm>
      )}
    </AuthPage>
  );
}

/** Opening it uses nothing up, as mail scanners open every link. */
export function ResetPasswordPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, refetch } = useSignInOptions(token);

  async function reset({ password }: ResetPasswordDto & { email?: string | null }) {
    await api('POST', 'admin/reset-password', { token, password });
    toast.success('Password changed', 'Redirecting to login page...');
    await beforeRedirect();
    await navigate('/login', { replace: true });
  }

  return (
    <AuthPage title="Choose a new password" footer={<BackToSignIn />}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.canReset === false && (
        <Stack spacing={2}>
          <Typography color="textSecondary">This link has been used or has expired.</Typography>
          <Button component={Link} to="/forgot-password">
            Ask for a new link
          </Button>
        </Stack>
      )}
      {data?.canReset && (
        <ActionForm
          defaultValues={{ email: data.email }}
          submit={reset}
          label="Change password"
          failure="Failed to change password"
          isWide
        >
          <EmailInput slotProps={{ htmlInput: { readOnly: true } }} />
          <NewPasswordInput label="New password" autoFocus />
        </ActionForm>
      )}
    </AuthPage>
  );
}
