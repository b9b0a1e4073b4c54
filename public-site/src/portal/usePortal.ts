import { useEffectEvent } from 'react';
import type { PortalDto, PortalHomeDto, PortalRoleDto } from '@firstday/backend/api';
import { useCallback, useEffect, useState } from 'react';
import { api, ApiError, asApiError } from '../api';
import type { PortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';

const ENDED =
  'You have been signed out. Open the portal in a new tab, sign in there, then try again here.';
const ANSWERED = 'We had already answered it. The page now shows where the interview stands.';
const ACCEPTED = 'They had already accepted it, so it was not withdrawn. Please call us.';

const matchIn = (roles: PortalRoleDto[], id: number) =>
  roles.flatMap(({ matches }) => matches).find((one) => one.id === id);

/** The page stays as it is when a session ends, so that nothing typed is lost. */
const explained = <Result>(call: Promise<Result>) =>
  call.catch((thrown: unknown) => {
    throw asApiError(thrown).status === 401
      ? Object.assign(asApiError(thrown), { message: ENDED })
      : thrown;
  });

/** The portal as the server has it. It holds the list of roles, and those that have been opened. */
export function usePortal() {
  const [home, setHome] = useState<PortalHomeDto>();
  const [roles, setRoles] = useState<PortalRoleDto[]>([]);
  const [error, setError] = useState<ApiError>();

  /** Roles keep the places that they were first listed in, so that none moves from under the reader. */
  const showHome = useCallback((latest: PortalHomeDto) => {
    setHome((known) => {
      const kept =
        known?.roles.map((role) => latest.roles.find(({ id }) => id === role.id) ?? role) ?? [];
      return {
        ...latest,
        roles: [...kept, ...latest.roles.filter(({ id }) => !kept.some((one) => one.id === id))],
      };
    });
  }, []);
  const load = useCallback(
    () =>
      api
        .get('/api/portal/roles')
        .then(showHome, (thrown: unknown) => setError(asApiError(thrown))),
    [showHome],
  );

  /** Makes a call for one role, and shows that role as it then is. One that has closed is gone. */
  const onRole = useCallback(
    async (role: number, call: (query: { role: number }) => Promise<PortalDto>) => {
      const { roles: found, stats } = await explained(call({ role }));
      setRoles((known) => [...known.filter(({ id }) => id !== role), ...found]);
      setHome(
        (known) =>
          known && {
            ...known,
            stats,
            roles: known.roles.filter(({ id }) => id !== role || found.length > 0),
          },
      );
      return found;
    },
    [],
  );
  const loadRole = useCallback(
    async (id: number) => {
      await onRole(id, (query) => api.get('/api/portal', { query }));
    },
    [onRole],
  );

  const roleOf = (id: number) => roles.find((role) => matchIn([role], id))?.id ?? 0;
  type Target = { path: { id: number }; query: { role: number } };
  async function act(role: number, id: number, call: (target: Target) => Promise<PortalDto>) {
    await onRole(role, (query) => call({ path: { id }, query }));
  }
  const onMatch = (id: number, call: (target: Target) => Promise<PortalDto>) =>
    act(roleOf(id), id, call);
  /** The candidate may have changed it meanwhile, so a refusal brings their card up to date. */
  const onInterview: typeof onMatch = (id, call) =>
    onMatch(id, call).catch(async (thrown: unknown) => {
      if (asApiError(thrown).status === 409) await loadRole(roleOf(id)).catch(() => undefined);
      throw thrown;
    });

  const actions: PortalActions = {
    loadRole,
    loadMoreRoles: () =>
      explained(api.get('/api/portal/roles', { query: { offset: home?.roles.length } })).then(
        showHome,
      ),
    readDocuments,
    requestRole: (body) =>
      explained(api.post('/api/portal/role-requests', { body })).then(showHome),
    async askForHelp(message) {
      await explained(
        api.post('/api/portal/help', { body: { message }, query: { role: home?.roles[0]?.id } }),
      );
    },
    setRoleStatus: (id, status) =>
      act(id, id, (to) => api.put('/api/portal/roles/{id}', { ...to, body: { status } })),
    readBrief,
    saveBrief: (id, body) =>
      act(id, id, (to) => api.put('/api/portal/roles/{id}/brief', { ...to, body })),
    setMatchStatus: (id, body) =>
      onMatch(id, (to) => api.put('/api/portal/matches/{id}', { ...to, body })),
    view: (id) => onMatch(id, (to) => api.post('/api/portal/matches/{id}/view', to)),
    addNote: (id, content) =>
      onMatch(id, (to) => api.post('/api/portal/matches/{id}/notes', { ...to, body: { content } })),
    readSlots,
    proposeInterview: (id, body) =>
      onMatch(id, (to) => api.post('/api/portal/matches/{id}/interview', { ...to, body })),
    async cancelInterviewRequest(id) {
      const after = await onRole(roleOf(id), (query) =>
        api.delete('/api/portal/matches/{id}/interview/request', { path: { id }, query }),
      );
      const [was, is] = [matchIn(roles, id), matchIn(after, id)];
      if (was && is && bookedTimeOf(was) !== bookedTimeOf(is)) throw new ApiError(ANSWERED);
    },
    moveInterview: (id, body) =>
      onInterview(id, (to) => api.put('/api/portal/matches/{id}/interview/time', { ...to, body })),
    cancelInterview: (id) =>
      onInterview(id, (to) => api.delete('/api/portal/matches/{id}/interview', to)),
    giveVerdict: (id, body) =>
      onMatch(id, (to) => api.put('/api/portal/matches/{id}/interview/verdict', { ...to, body })),
    makeOffer: (id, body) =>
      onMatch(id, (to) => api.post('/api/portal/matches/{id}/offer', { ...to, body })),
    async withdrawOffer(id) {
      const after = await onRole(roleOf(id), (query) =>
        api.delete('/api/portal/matches/{id}/offer', { path: { id }, query }),
      );
      if (matchIn(after, id)?.offer?.status === 'accepted') throw new ApiError(ACCEPTED);
    },
  };

  // Again on coming back to the tab, which is when a confirmation has just been read in the mail.
  const refresh = useEffectEvent(() => {
    // Not under a dialog, whose card could leave the page with what has been typed in it.
    if (document.hidden || document.querySelector('dialog[open]')) return;
    void load();
    for (const { id } of roles) loadRole(id).catch(() => undefined);
  });
  useEffect(() => {
    const listener = () => refresh();
    void load();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, [load]);

  /** For a sign-in, which may be as another client. */
  function restart() {
    setHome(undefined);
    setRoles([]);
    setError(undefined);
    return load();
  }
  return { home, roles, error, actions, restart };
}

const readDocuments = () => explained(api.get('/api/portal/documents'));
const readBrief = (id: number) =>
  explained(api.get('/api/portal/roles/{id}/brief', { path: { id } }));
const readSlots = (id: number) =>
  explained(api.get('/api/portal/matches/{id}/interview/slots', { path: { id } }));
