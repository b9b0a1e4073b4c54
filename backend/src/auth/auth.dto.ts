import { Shown } from '../common/dto.js';
import { EmailField, PasswordField, TextField } from '../common/fields.js';
import { LIMITS } from '../common/limits.js';

const INVALID_EMAIL = { message: 'Invalid email address' };

export class LoginDto {
  @EmailField('mia@example.com', INVALID_EMAIL) email: string;
  @PasswordField({ min: 1, message: 'Password is required' }) password: string;
}

export class RegistrationLinkDto {
  @TextField('3q2Hh0p1…', { nullable: true, description: 'From the set-up link.' })
  token?: string | null;
}

export class RegisterDto extends RegistrationLinkDto {
  @EmailField('mia@example.com', INVALID_EMAIL) email: string;

  @PasswordField({
    min: LIMITS.passwordMin,
    message: `Password must be at least ${LIMITS.passwordMin} characters`,
  })
  password: string;

  @TextField('Mia', { max: LIMITS.staffName, optional: true, mayBeBlank: true }) firstName?: string;
  @TextField('Tran', { max: LIMITS.staffName, optional: true, mayBeBlank: true }) lastName?: string;
}

export class SignInOptionsDto {
  @Shown('Firstday Hiring') tradingName: string;
  @Shown(false, { description: 'Whether the given token opens registration.' })
  canRegister: boolean;
}
