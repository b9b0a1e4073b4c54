import type { Staff } from '../../core/staff/staff.entity.js';
import type { AccessLevel } from '../../shared/permissions.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'staff.invited': { email: string; role: AccessLevel };
    'staff.invitation_withdrawn': { email: string };
    'staff.joined': undefined;
    'staff.level_changed': { name: string; from: AccessLevel; to: AccessLevel };
    /** Before their access changes, under the team's lock. `level` is the one that they keep, if any. */
    'staff.handing_over': { member: Staff; level?: AccessLevel; takerId: number | null };
    'staff.deactivated': { name: string };
    'staff.reactivated': { name: string };
    'staff.two_step_reset': { name: string };
    'staff.sign_in_changed': { change: SignInChange };
  }
}

export type SignInChange =
  | 'passwordChanged'
  | 'passwordReset'
  | 'rescued'
  | 'authenticatorOn'
  | 'authenticatorOff'
  | 'recoveryCodesMade'
  | 'recoveryCodeUsed';
