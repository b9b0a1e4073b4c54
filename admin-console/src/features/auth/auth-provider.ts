import type { CodeDto, LoginDto, StaffDto } from '@firstday/backend/api';
import type { AuthProvider } from 'react-admin';
import { api, statusOf } from '../../api/http';
import { isAllowed, noteAccessLevel } from '../../api/level';
import { setSessionLapsed } from '../../api/session';
import { drafts } from '../../ui/form/drafts';
import { endSession, pendingSignOut } from './sign-out';

let profile: StaffDto | undefined;
let isSignedOut = /^\/admin\/(login|register|forgot-password|reset-password)/.test(
  location.pathname,
);

function admit(staff: StaffDto) {
  [profile, isSignedOut] = [staff, false];
  setSessionLapsed(false);
  noteAccessLevel(staff.role);
  drafts.belongTo(staff.id);
  return staff;
}

/** As it was at sign-in, for the moment before a screen has read it. */
export const admittedProfile = () => profile;

export const mayBeSignedIn = () => !isSignedOut && !pendingSignOut.exists();

let loading: Promise<StaffDto> | undefined;

export const loadProfile = async () =>
  profile ??
  (loading ??= api
    .get('/api/admin/profile')
    .then(admit)
    .finally(() => (loading = undefined)));

function refuse(): never {
  if (profile) setSessionLapsed(true);
  [profile, isSignedOut] = [undefined, true];
  // react-admin shows no notification for this message; the sign-in page says enough.
  throw Object.assign(new Error(), { message: false });
}

export const authProvider = {
  /** A code alone finishes single sign-on. */
  async login(proof: LoginDto | CodeDto) {
    await pendingSignOut.settled();
    admit(
      await ('email' in proof
        ? api.post('/api/admin/login', { body: proof })
        : api.post('/api/login/code', { body: proof })),
    );
    // Signing in ends the browser's earlier session.
    pendingSignOut.forget();
  },

  /** Leads to the sign-in page, which says so if the server could not be told. */
  async logout(why?: { isIdle?: boolean }) {
    if (isSignedOut) return;
    [profile, isSignedOut] = [undefined, true];
    setSessionLapsed(why?.isIdle === true);
    // The server ends an idle session by itself.
    if (!why?.isIdle) {
      drafts.discardAll();
      pendingSignOut.remember();
    }
    await endSession();
  },

  async checkAuth() {
    if (isSignedOut) refuse();
    if (pendingSignOut.exists()) {
      await endSession();
      refuse();
    }
    // Any other failure is no reason to sign someone out: each screen will show it.
    await loadProfile().catch((error: unknown) => statusOf(error) === 401 && refuse());
  },

  canAccess: ({ action, resource }) => Promise.resolve(isAllowed(action, resource)),

  checkError: (error: unknown) =>
    Promise.resolve().then(() => {
      if (statusOf(error) === 401) refuse();
    }),
} satisfies AuthProvider;
