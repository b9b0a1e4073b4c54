import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { FlagField, TextField, UpdatedAtField } from '../../../platform/http/fields.js';
import { CurrentPasswordDto } from '../auth.dto.js';

export class PasswordAndCodeDto extends CurrentPasswordDto {
  @TextField('123456', { description: 'From the app, or a recovery code.' }) code: string;
}

export class AuthenticatorDto {
  @ResponseField(true) isOn: boolean;
  @ResponseField(9) recoveryCodesLeft: number;
  @ResponseField(false, { description: 'Whether the agency requires it of everyone.' })
  isRequired: boolean;
}

export class AuthenticatorSetupDto {
  @ResponseField('JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP', { description: 'For typing into the app.' })
  secret: string;
  @ResponseField('otpauth://totp/Firstday%20Hiring:mia%40example.com?secret=…') uri: string;
  @ResponseField('data:image/svg+xml;base64,…') qrCode: string;
}

export class RecoveryCodesDto {
  @ResponseField(['ABCD-EFGH-IJKL-MNOP-QRST-UVWX'], {
    description: 'Each works once. They are shown only now.',
  })
  recoveryCodes: string[];
}

export class UpdateSecuritySettingsDto {
  @FlagField() requiresTwoStep?: boolean;
  @UpdatedAtField() updatedAt?: string;
}

export class SecuritySettingsDto {
  @ResponseField('security') id: string;
  @ResponseField(true) requiresTwoStep: boolean;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}
