import type { CodeDto, LoginDto, StaffDto } from '@firstday/backend/api';
import type { AccessLevel } from '@firstday/backend/permissions';
import type { AuthProvider } from 'react-admin';
import { levelAllows } from '../../api/access';
import { api, statusOf } from '../../api/http';
import { setSessionLapsed } from '../../api/session';
import { drafts } from '../../ui/form/drafts';
import { endSession, pendingSignOut } from './sign-out';

let profile: StaffDto | undefined;
let level: AccessLevel | undefined;
let isSignedOut = /^\/admin\/(login|register|forgot-password|reset-password)/.test(
  location.pathname,
);

function admit(staff: StaffDto) {
  [profile, isSignedOut] = [staff, false];
  setSessionLapsed(false);
  level = staff.role;
  drafts.belongTo(staff.id);
  return staff;
}

/** As it was at sign-in, for the moment before a screen has read it. */
export const admittedProfile = () => profile;

const loadProfile = async () => profile ?? admit(await api.get('/api/admin/profile'));

function refuse(): never {
  if (profile) setSessionLapsed(true);
  [profile, isSignedOut] = [undefined, true];
  // react-admin shows no notification for this message; the sign-in page says enough.
  throw Object.assign(new Error(), { message: false });
}

/** Returns whether it has changed. */
export function noteAccessLevel(latest: AccessLevel): boolean {
  const hasChanged = latest !== level;
  level = latest;
  return hasChanged;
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

  // If the profile could not be loaded, each screen shows its own failure.
  canAccess: ({ action, resource }) =>
    Promise.resolve(!level || levelAllows(level, action, resource)),

  checkError: (error: unknown) =>
    Promise.resolve().then(() => {
      if (statusOf(error) === 401) refuse();
    }),
} satisfies AuthProvider;
