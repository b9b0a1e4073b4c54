import type { HistoryRules } from '../../core/activity/history.js';
import { ACCESS_LEVEL_NAMES } from '../../shared/permissions.js';
import type { SignInChange } from './auth.events.js';

const SIGN_IN_CHANGES: Record<SignInChange, string> = {
  passwordChanged: 'Changed their password',
  passwordReset: 'Reset their password',
  rescued: 'Reset their password with a link from the command line',
  authenticatorOn: 'Turned on two-step sign-in',
  authenticatorOff: 'Turned off two-step sign-in',
  recoveryCodesMade: 'Made new recovery codes',
  recoveryCodeUsed: 'Used a recovery code',
};

export const AUTH_HISTORY: HistoryRules = {
  'staff.invited': ({ data }) => ({
    kind: 'edited',
    summary: `Invited ${data.email} to the team${data.role === 'admin' ? '' : ` as a ${data.role}`}`,
  }),
  'staff.invitation_withdrawn': ({ data }) => ({
    kind: 'edited',
    summary: `Withdrew the invitation to ${data.email}`,
  }),
  'staff.joined': () => ({ kind: 'created', summary: 'Joined the team' }),
  'staff.level_changed': ({ data: { name, from, to } }) => ({
    kind: 'edited',
    summary: `Changed the access level of ${name} from ${ACCESS_LEVEL_NAMES[from]} to ${ACCESS_LEVEL_NAMES[to]}`,
  }),
  'staff.deactivated': ({ data }) => ({ kind: 'edited', summary: `Deactivated ${data.name}` }),
  'staff.reactivated': ({ data }) => ({ kind: 'edited', summary: `Reactivated ${data.name}` }),
  'staff.two_step_reset': ({ data }) => ({
    kind: 'edited',
    summary: `Reset the two-step sign-in of ${data.name}`,
  }),
  'staff.sign_in_changed': ({ data }) => ({
    kind: 'edited',
    summary: SIGN_IN_CHANGES[data.change],
  }),
};
