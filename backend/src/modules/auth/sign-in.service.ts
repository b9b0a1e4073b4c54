import { Injectable, UnauthorizedException } from '@nestjs/common';
import type { Request } from 'express';
import type { StaffActor } from '../../core/access/actor.js';
import type { Staff } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { CurrentPasswordDto, LoginDto } from './auth.dto.js';
import { AuthenticatorService } from './authenticator/authenticator.service.js';
import { isPasswordOf } from './passwords/hashing.js';
import { SignInThrottle, tooManyAttempts } from './throttle/sign-in-throttle.js';

export const INVALID_CREDENTIALS = 'Invalid credentials';
export const THROTTLED = { 429: tooManyAttempts(15) };

const NEEDS_CODE = 'Enter the code from your authenticator app';

/** Every check of a password or a code goes through here, and so through the throttle. */
@Injectable()
export class SignInService {
  constructor(
    private readonly authenticators: AuthenticatorService,
    private readonly staff: StaffService,
    private readonly throttle: SignInThrottle,
  ) {}

  async check(request: Request, { email, password, code }: LoginDto): Promise<Staff> {
    const staff = await this.throttle.attempt(email, request, async () => {
      const found = await this.staff.findWithPasswordHash(email);
      const isRight = await isPasswordOf(found?.passwordHash, password);
      if (!isRight || !found?.isActive) throw new UnauthorizedException(INVALID_CREDENTIALS);
      if (found.hasAuthenticator && code) await this.authenticators.assertSignInCode(found, code);
      return found;
    });
    if (staff.hasAuthenticator && !code) throw new FieldErrors({ code: NEEDS_CODE }, 401);
    return staff;
  }

  /** The second step, after single sign-on has stood in for the password. */
  checkCode(request: Request, staff: Staff, code: string): Promise<void> {
    return this.throttle.attempt(staff.email, request, () =>
      this.authenticators.assertSignInCode(staff, code),
    );
  }

  /** For a change that a borrowed session should not be enough to make. */
  async withPassword<T>(
    request: Request,
    { id }: StaffActor,
    { currentPassword }: CurrentPasswordDto,
    change: (staff: Staff) => Promise<T>,
  ): Promise<T> {
    const { email } = await this.staff.get(id);
    return this.throttle.attempt(email, request, async () => {
      const staff = await this.staff.findWithPasswordHash(email);
      if (!staff || !(await isPasswordOf(staff.passwordHash, currentPassword))) {
        throw new FieldErrors({ currentPassword: 'That is not your current password' });
      }
      return change(staff);
    });
  }
}
