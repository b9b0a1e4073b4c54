import type { RegisterDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { LoadFailure } from '../../ui/LoadFailure';
import { useToast } from '../../ui/useToast';
import { AuthPage, beforeRedirect } from './AuthPage';
import { BackToSignIn } from './BackToSignIn';
import { EmailInput } from './EmailInput';
import { NameInputs } from './NameInputs';
import { NewPasswordInput } from './NewPasswordInput';
import { useSignInOptions } from './useSignInOptions';

export function RegisterPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, refetch } = useSignInOptions(token);

  async function register(details: RegisterDto) {
    await api.post('/api/admin/register', { body: { ...details, token } });
    toast.success('Account created successfully', 'Redirecting to login page...');
    await beforeRedirect();
    await navigate('/login', { replace: true });
  }

  return (
    <AuthPage title="Create your account" footer={<BackToSignIn />}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.canRegister === false && (
        <Typography color="textSecondary">
          {token && 'This link has been used, withdrawn or has expired. '}
          Accounts are by invitation, so ask for an invitation from whoever runs your agency. If you
          are setting Firstday up, use the one-time link that it printed when it started.
        </Typography>
      )}
      {data?.canRegister && (
        <ActionForm
          defaultValues={{ email: data.email ?? undefined }}
          submit={register}
          label="Create Account"
          busyLabel="Creating Account..."
          failure="Registration failed"
          isWide
        >
          <NameInputs />
          <EmailInput slotProps={{ htmlInput: { readOnly: data.email !== null } }} />
          <NewPasswordInput />
        </ActionForm>
      )}
    </AuthPage>
  );
}
