import { IntersectionType } from '@nestjs/swagger';
import { ResponseField } from '../../platform/http/dto.js';
import { EmailField, PasswordField, TextField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

export const NewPasswordField = () =>
  PasswordField({
    min: LIMITS.passwordMin,
    message: `Password must be at least ${LIMITS.passwordMin} characters`,
  });

export class StaffEmailDto {
  @EmailField('mia@example.com', { message: 'Invalid email address' }) email: string;
}

export class LoginDto extends StaffEmailDto {
  @PasswordField({ min: 1, message: 'Password is required' }) password: string;

  @TextField('123456', {
    nullable: true,
    description: 'With two-step sign-in: from the app, or a recovery code.',
  })
  code?: string | null;
}

export class CodeDto {
  @TextField('123456') code: string;
}

export class CurrentPasswordDto {
  @PasswordField({ min: 1, message: 'Current password is required' }) currentPassword: string;
}

export class LinkDto {
  @TextField('3q2Hh0p1…', { nullable: true, description: 'From the one-time link.' })
  token?: string | null;
}

export class NameDto {
  @TextField('Mia', { max: LIMITS.staffName, optional: true, mayBeBlank: true }) firstName?: string;
  @TextField('Tran', { max: LIMITS.staffName, optional: true, mayBeBlank: true }) lastName?: string;
}

export class RegisterDto extends IntersectionType(LinkDto, StaffEmailDto, NameDto) {
  @NewPasswordField() password: string;
}

export class SignInOptionsDto {
  @ResponseField('Firstday Hiring') tradingName: string;
  @ResponseField(false) hasSingleSignOn: boolean;
  @ResponseField(true, { description: 'Whether a reset link can be mailed.' })
  hasMailServer: boolean;
  @ResponseField(false, { description: 'Whether the given token opens registration.' })
  canRegister: boolean;
  @ResponseField(false, { description: 'Whether the given token resets a password.' })
  canReset: boolean;
  @ResponseField('mia@example.com', { nullable: true, description: 'Whom the given token is for.' })
  email: string | null;
}
