import type { ResetPasswordDto } from '@firstday/backend/api';
import { Button, Stack, Typography } from '@mui/material';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { LoadFailure } from '../../ui/LoadFailure';
import { useToast } from '../../ui/useToast';
import { AuthPage, beforeRedirect } from './AuthPage';
import { BackToSignIn } from './BackToSignIn';
import { EmailInput } from './EmailInput';
import { NewPasswordInput } from './NewPasswordInput';
import { useSignInOptions } from './useSignInOptions';

/** Opening it uses nothing up, as mail scanners open every link. */
export function ResetPasswordPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, refetch } = useSignInOptions(token);

  async function reset({ password }: ResetPasswordDto & { email?: string | null }) {
    await api.post('/api/admin/reset-password', { body: { token, password } });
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
