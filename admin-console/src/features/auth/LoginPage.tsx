import type { CodeDto, LoginDto } from '@firstday/backend/api';
import { Button, Divider, Link, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { fieldErrorsOf } from '../../api/http';
import { sessionHasLapsed } from '../../api/session';
import { ActionForm } from '../../ui/form/ActionForm';
import { Notice } from '../../ui/Notice';
import { useToast } from '../../ui/useToast';
import { authProvider } from './auth-provider';
import { AuthPage, beforeRedirect } from './AuthPage';
import { BackToSignIn } from './BackToSignIn';
import { CodeInput } from './CodeInput';
import { EmailInput } from './EmailInput';
import { PasswordInput } from './PasswordInput';
import { pendingSignOut } from './sign-out';
import { StillSignedIn } from './StillSignedIn';
import { useSignInOptions } from './useSignInOptions';

const SSO_PROBLEMS: Record<string, string | undefined> = {
  failed: 'Single sign-on did not finish. Try again, or use your password.',
  refused: 'No active staff account has that verified email address. Ask a colleague to invite it.',
};

/** The screen that sent them here. Single sign-on brings it back in the address. */
function useNextScreen() {
  const from = useLocation().state as { nextPathname?: string; nextSearch?: string } | null;
  const next =
    useSearchParams()[0].get('next') ?? `${from?.nextPathname ?? '/'}${from?.nextSearch ?? ''}`;
  return /^\/(?![/\\]|login)/.test(next) ? next : '/';
}

export function LoginPage() {
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const options = useSignInOptions().data;
  const next = useNextScreen();
  const sso = useSearchParams()[0].get('sso') ?? '';
  const [hadLapsed] = useState(sessionHasLapsed);
  const [needsCode, setNeedsCode] = useState(false);
  const isCodeOnly = sso === 'code';

  async function signIn(proof: LoginDto | CodeDto) {
    try {
      await authProvider.login(proof);
    } catch (error) {
      // The password was right, so being asked for the code is no failure.
      if (proof.code || !fieldErrorsOf(error)?.code) throw error;
      setNeedsCode(true);
      return;
    }
    toast.success('Login successful', 'Redirecting to admin dashboard...');
    await Promise.all([
      queryClient.resetQueries({ queryKey: ['auth', 'checkAuth'] }),
      beforeRedirect(),
    ]);
    await navigate(next, { replace: true });
  }

  const register = (
    <>
      New here?{' '}
      <Link component={RouterLink} to="/register" underline="always">
        Create an account
      </Link>
    </>
  );
  return (
    <AuthPage title="Staff sign in" footer={isCodeOnly ? <BackToSignIn /> : register}>
      <Stack spacing={2}>
        <StillSignedIn />
        {hadLapsed && (
          <Notice severity="info">
            Your session has ended. Sign in again to pick up where you left off.
          </Notice>
        )}
        {SSO_PROBLEMS[sso] && <Notice severity="error">{SSO_PROBLEMS[sso]}</Notice>}
        <ActionForm
          key={sso}
          submit={signIn}
          label="Sign In"
          busyLabel="Signing in..."
          failure="Login failed"
          isWide
        >
          {!isCodeOnly && (
            <>
              <EmailInput />
              <PasswordInput />
            </>
          )}
          {(needsCode || isCodeOnly) && <CodeInput autoFocus />}
        </ActionForm>
        {!isCodeOnly && (
          <Link component={RouterLink} to="/forgot-password" underline="always" align="center">
            Forgot your password?
          </Link>
        )}
        {!isCodeOnly && options?.hasSingleSignOn && (
          <>
            <Divider />
            <Button
              href={`/api/login?next=${encodeURIComponent(next)}`}
              onClick={pendingSignOut.forget}
            >
              <KeyRound /> Use single sign-on
            </Button>
          </>
        )}
      </Stack>
    </AuthPage>
  );
}
