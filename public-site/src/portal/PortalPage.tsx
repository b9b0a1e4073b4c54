import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api';
import { Layout } from '../marketing/Layout';
import { BackToHome } from '../marketing/parts/BackToHome';
import { Notice } from '../ui/Notice';
import { Spinner } from '../ui/Spinner';
import { Dashboard } from './Dashboard';
import { SignIn } from './SignIn';
import { useAttempt } from './useAttempt';
import { usePortal } from './usePortal';

export default function PortalPage() {
  const { home, roles, error, actions, restart } = usePortal();
  const [token, setToken] = useState(() => new URLSearchParams(location.search).get('token'));
  const attempt = useAttempt();

  async function leaveLink() {
    history.replaceState(null, '', '/portal');
    await restart();
    setToken(null);
  }

  if (!home && !error) return <Spinner />;
  if (token || !home) {
    return (
      <Layout aside={<BackToHome />}>
        <div className="container portal-door">
          {token || error?.status === 401 ? (
            <SignIn token={token} isSignedIn={Boolean(home)} onDone={leaveLink} />
          ) : (
            <div className="card form">
              <h1 className="card-title">Your portal could not be loaded</h1>
              <Notice isProblem>{error?.message}</Notice>
              <button type="button" className="button button-main" onClick={() => void restart()}>
                Try again
              </button>
            </div>
          )}
        </div>
      </Layout>
    );
  }

  const signOut = () =>
    attempt(
      api.post('/api/portal/sign-out').then(() => location.assign('/portal')),
      'You are still signed in',
    );
  return (
    <Dashboard {...{ home, roles, actions }}>
      <button type="button" className="header-link" onClick={signOut}>
        <LogOut /> Sign out
      </button>
    </Dashboard>
  );
}
