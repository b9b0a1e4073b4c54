import { applyDecorators } from '@nestjs/common';
import { isFQDN, isIP } from 'class-validator';
import {
  OAUTH_PROVIDERS,
  type OAuthProviderName,
  SIGN_IN_METHODS,
  type SignInMethod,
} from '../../core/mailboxes/mailbox.entity.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EmailField,
  FlagField,
  NumberField,
  PasswordField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

const isHost = (text: string) => text === 'localhost' || isFQDN(text) || isIP(text);

const HostField = (example: string) =>
  applyDecorators(
    TextField(example),
    Satisfies(isHost, `must be a server’s name, such as ${example}`),
  );

const PortField = (example: number, withTls: number) =>
  NumberField(example, {
    min: 1,
    max: 65_535,
    description: `Port ${withTls} is TLS. Any other must offer STARTTLS.`,
  });

export class ConnectMailboxDto {
  @EmailField('mia@example.com') address: string;
  @TextField('mia@example.com', {
    nullable: true,
    max: LIMITS.email,
    description: 'By default, the address.',
  })
  username?: string | null;
  @PasswordField({ min: 1, description: 'An app password. It is never shown again.' })
  password: string;
  @HostField('imap.example.com') imapHost: string;
  @PortField(993, 993) imapPort: number;
  @HostField('smtp.example.com') smtpHost: string;
  @PortField(465, 465) smtpPort: number;
}

export class AuthoriseMailboxDto {
  @ChoiceField(OAUTH_PROVIDERS) provider: OAuthProviderName;
  @EmailField('mia@example.com') address: string;
}

export class AuthorisationDto {
  @ResponseField('https://accounts.google.com/o/oauth2/v2/auth', {
    description: 'Send the browser here.',
  })
  url: string;
}

export class SharedMailboxOptionsDto {
  @FlagField({}) sendsAutomaticMail: boolean;
}

export class MailboxDto extends IdDto {
  @ResponseField('mia@example.com') address: string;
  @ResponseField('Mia Tran', { nullable: true, description: 'Null for the shared mailbox.' })
  staffName: string | null;
  @ResponseField('password', { enum: SIGN_IN_METHODS }) method: SignInMethod;
  @ResponseField('mia@example.com') username: string;
  @ResponseField('imap.example.com') imapHost: string;
  @ResponseField(993) imapPort: number;
  @ResponseField('smtp.example.com') smtpHost: string;
  @ResponseField(465) smtpPort: number;
  @ResponseField(false) sendsAutomaticMail: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) syncedAt: Date | null;
  @ResponseField('The server did not answer in time', { nullable: true }) syncError: string | null;
  @ResponseField('The server refused the sign-in', { nullable: true }) sendError: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) failingSince: Date | null;
  @ResponseField(false, {
    description: 'It has failed in a way, or for a time, that needs someone to act.',
  })
  hasStopped: boolean;
  @ResponseField(1_200, { description: 'How many messages it held of the last 90 days.' })
  pastTotal: number;
  @ResponseField(300, { description: 'How many of those have been looked at.' }) pastRead: number;
  @ResponseField(1, { description: 'Messages that were too large or could not be read.' })
  skipped: number;
  @ResponseField('It is larger than 25 MB', { nullable: true }) lastSkipped: string | null;
}

export class MailboxesDto {
  @ResponseField(MailboxDto, { nullable: true }) own: MailboxDto | null;
  @ResponseField(MailboxDto, { nullable: true, description: 'For an admin.' })
  shared: MailboxDto | null;
  @ResponseField([MailboxDto], { description: 'Colleagues’, for an admin.' }) others: MailboxDto[];
  @ResponseField('hello@example.com', { nullable: true }) sharedAddress: string | null;
  @ResponseField(false) hasSharedStopped: boolean;
  @ResponseField(['google'], { description: 'Those that the operator has set up for OAuth.' })
  providers: string[];
  @ResponseField('Google does not allow Firstday in', {
    nullable: true,
    description: 'Why this session’s latest OAuth sign-in failed.',
  })
  oauthError: string | null;
}
