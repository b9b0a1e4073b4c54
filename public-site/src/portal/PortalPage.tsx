import type { PortalDto } from '@firstday/backend/api';
import { LogOut } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { api, ApiError, asApiError } from '../api';
import { Layout } from '../marketing/Layout';
import { BackToHome } from '../marketing/parts/BackToHome';
import { Notice } from '../ui/Notice';
import { Spinner } from '../ui/Spinner';
import type { PortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';
import { Dashboard } from './Dashboard';
import { SignIn } from './SignIn';
import { useAttempt } from './useAttempt';

const ENDED =
  'You have been signed out. Open the portal in a new tab, sign in there, then try again here.';
const ANSWERED = 'We had already answered it. The page now shows where the interview stands.';

function bookedFor({ roles }: PortalDto, id: number) {
  const match = roles.flatMap(({ matches }) => matches).find((one) => one.id === id);
  return match ? bookedTimeOf(match) : null;
}

export default function PortalPage() {
  const [portal, setPortal] = useState<PortalDto>();
  const [error, setError] = useState<ApiError>();
  const [token, setToken] = useState(() => new URLSearchParams(location.search).get('token'));
  const attempt = useAttempt();

  const load = useCallback(
    () => api.get('/api/portal').then(setPortal, (thrown: unknown) => setError(asApiError(thrown))),
    [],
  );
  // Again on coming back to the tab, which is when a confirmation has just been read in the mail.
  useEffect(() => {
    // Not under a dialog, whose card could leave the page with what has been typed in it.
    const refresh = () =>
      void (document.hidden || document.querySelector('dialog[open]') !== null || load());
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [load]);

  async function leaveLink() {
    history.replaceState(null, '', '/portal');
    await load();
    setToken(null);
  }

  if (!portal && !error) return <Spinner />;
  if (token || !portal) {
    return (
      <Layout aside={<BackToHome />}>
        <div className="container portal-door">
          {token || error?.status === 401 ? (
            <SignIn token={token} isSignedIn={Boolean(portal)} onDone={leaveLink} />
          ) : (
            <div className="card form">
              <h1 className="card-title">Your portal could not be loaded</h1>
              <Notice isProblem>{error?.message}</Notice>
              <button type="button" className="button button-main" onClick={() => void load()}>
                Try again
              </button>
            </div>
          )}
        </div>
      </Layout>
    );
  }

  // The page stays as it is when a session ends, so that nothing typed is lost.
  const show = (answer: Promise<PortalDto>) =>
    answer.then(setPortal, (thrown: unknown) => {
      throw asApiError(thrown).status === 401
        ? Object.assign(asApiError(thrown), { message: ENDED })
        : thrown;
    });
  const actions: PortalActions = {
    setRoleStatus: (id, status) =>
      show(api.put('/api/portal/roles/{id}', { path: { id }, body: { status } })),
    setMatchStatus: (id, status) =>
      show(api.put('/api/portal/matches/{id}', { path: { id }, body: { status } })),
    view: (id) => show(api.post('/api/portal/matches/{id}/view', { path: { id } })),
    addNote: (id, content) =>
      show(api.post('/api/portal/matches/{id}/notes', { path: { id }, body: { content } })),
    proposeInterview: (id, proposal) =>
      show(api.post('/api/portal/matches/{id}/interview', { path: { id }, body: proposal })),
    cancelInterviewRequest: async (id) => {
      const answer = api.delete('/api/portal/matches/{id}/interview/request', { path: { id } });
      await show(answer);
      if (bookedFor(await answer, id) !== bookedFor(portal, id)) throw new ApiError(ANSWERED);
    },
    askForHelp: (message) => show(api.post('/api/portal/help', { body: { message } })),
  };
  const signOut = () =>
    attempt(
      api.post('/api/portal/sign-out').then(() => location.assign('/portal')),
      'You are still signed in',
    );
  return (
    <Dashboard portal={portal} actions={actions}>
      <button type="button" className="header-link" onClick={signOut}>
        <LogOut /> Sign out
      </button>
    </Dashboard>
  );
}
