import type { AccessLevel } from '../../shared/permissions.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'staff.invited': { email: string; role: AccessLevel };
    'staff.invitation_withdrawn': { email: string };
    'staff.joined': undefined;
    'staff.level_changed': { name: string; from: AccessLevel; to: AccessLevel };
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
