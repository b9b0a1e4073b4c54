import type { RegisterDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { Link, Typography } from '@mui/material';
import { minLength } from 'react-admin';
import { Link as RouterLink, useNavigate, useSearchParams } from 'react-router-dom';
import { api } from '../api/http';
import { useToast } from '../layout/Toasts';
import { ActionForm } from '../ui/form/ActionForm';
import { Input, InputRow, isEmail, needs } from '../ui/form/inputs';
import { LoadFailure } from '../ui/states';
import { AuthPage, PasswordInput, REDIRECT_DELAY, useSignInOptions } from './AuthPage';

const TOO_SHORT = `Password must be at least ${LIMITS.passwordMin} characters`;

export function RegisterPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, refetch } = useSignInOptions(token);

  async function register(details: RegisterDto) {
    await api('POST', 'admin/register', { ...details, token });
    toast.success('Account created successfully', 'Redirecting to login page...');
    await new Promise((resolve) => setTimeout(resolve, REDIRECT_DELAY));
    await navigate('/login', { replace: true });
  }

  const footer = (
    <Link component={RouterLink} to="/login" underline="always">
      Back to sign in
    </Link>
  );
  return (
    <AuthPage title="Create your account" footer={footer}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.canRegister === false && (
        <Typography color="textSecondary">
          Accounts are by invitation, so ask for an invitation from whoever runs your agency. If you
          are setting Firstday up, use the one-time link that it printed when it started.
        </Typography>
      )}
      {data?.canRegister && (
        <ActionForm
          submit={register}
          label="Create Account"
          busyLabel="Creating Account..."
          failure="Registration failed"
          isWide
        >
          <InputRow>
            <Input
              source="firstName"
              label="First name"
              autoComplete="given-name"
              validate={needs('First name is required')}
            />
            <Input source="lastName" label="Last name" autoComplete="family-name" parse={String} />
          </InputRow>
          <Input
            source="email"
            label="Email"
            type="email"
            autoComplete="username"
            validate={[needs('Invalid email address'), isEmail]}
          />
          <PasswordInput
            autoComplete="new-password"
            placeholder={`Minimum ${LIMITS.passwordMin} characters`}
            validate={[needs(TOO_SHORT), minLength(LIMITS.passwordMin, TOO_SHORT)]}
          />
        </ActionForm>
      )}
    </AuthPage>
  );
}
