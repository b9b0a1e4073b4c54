import type { LoginDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { Link as RouterLink, useLocation, useNavigate } from 'react-router-dom';
import { useToast } from '../layout/Toasts';
import { ActionForm } from '../ui/form/ActionForm';
import { Input, isEmail, needs } from '../ui/form/inputs';
import { authProvider } from './auth-provider';
import { AuthPage, PasswordInput, REDIRECT_DELAY } from './AuthPage';

export function LoginPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const from = useLocation().state as { nextPathname?: string; nextSearch?: string } | null;

  async function signIn(credentials: LoginDto) {
    await authProvider.login(credentials);
    toast.success('Login successful', 'Redirecting to admin dashboard...');
    await Promise.all([
      queryClient.resetQueries({ queryKey: ['auth', 'checkAuth'] }),
      new Promise((resolve) => setTimeout(resolve, REDIRECT_DELAY)),
    ]);
    await navigate(
      { pathname: from?.nextPathname ?? '/', search: from?.nextSearch },
      { replace: true },
    );
  }

  const footer = (
    <>
      New here?{' '}
      <Link component={RouterLink} to="/register" underline="always">
        Create an account
      </Link>
    </>
  );
  return (
    <AuthPage title="Staff sign in" footer={footer}>
      <ActionForm
        submit={signIn}
        label="Sign In"
        busyLabel="Signing in..."
        failure="Login failed"
        isWide
      >
        <Input
          source="email"
          label="Email"
          type="email"
          autoComplete="username"
          validate={[needs('Invalid email address'), isEmail]}
        />
        <PasswordInput autoComplete="current-password" validate={needs('Password is required')} />
      </ActionForm>
    </AuthPage>
  );
}
