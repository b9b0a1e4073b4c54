import type { LoginDto, StaffDto } from '@firstday/backend/api';
import type { AuthProvider } from 'react-admin';
import { api, statusOf } from '../api/http';

let profile: StaffDto | undefined;
let isSignedOut = /^\/admin\/(login|register)/.test(location.pathname);

async function loadProfile(): Promise<StaffDto> {
  profile ??= await api<StaffDto>('GET', 'admin/profile');
  return profile;
}

function refuse(): never {
  profile = undefined;
  isSignedOut = true;
  // react-admin shows no notification for this message; the sign-in page says enough.
  throw Object.assign(new Error(), { message: false });
}

export const authProvider = {
  async login(credentials: LoginDto) {
    profile = await api<StaffDto>('POST', 'admin/login', credentials);
    isSignedOut = false;
  },

  /** Leads to the sign-in page whether or not the server could be told. */
  async logout() {
    const wasSignedIn = !isSignedOut;
    profile = undefined;
    isSignedOut = true;
    if (wasSignedIn) await api('POST', 'admin/logout').catch(() => undefined);
  },

  async checkAuth() {
    if (isSignedOut) refuse();
    // Any other failure is no reason to sign someone out: each screen will show it.
    await loadProfile().catch((error: unknown) => statusOf(error) === 401 && refuse());
  },

  checkError: (error: unknown) =>
    Promise.resolve().then(() => {
      if (statusOf(error) === 401) refuse();
    }),

  async getIdentity() {
    const { id, name } = await loadProfile();
    return { id, fullName: name };
  },
} satisfies AuthProvider;
