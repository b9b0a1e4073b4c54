import { plainToInstance, Transform } from 'class-transformer';
import { IsEmail, IsIn, isFQDN, isIP, Length, validateSync } from 'class-validator';
import { LIMITS } from '../../shared/limits.js';
import { cleanEmail } from '../email-address.js';
import { BackupVariables } from './backup-variables.js';
import { StartupError } from './startup-error.js';
import {
  Address,
  isOrigin,
  isSecureOrLocal,
  Optional,
  RequiredWith,
  Rule,
  startsWith,
  WholeNumber,
} from './variable-rules.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** A bare `/`, `?` or `#` in a password is read as the end of the host, which leaves an `@` after it. */
function isEncoded(text: string) {
  if (!URL.canParse(text)) return false;
  const { protocol, password, pathname, searchParams, hash } = new URL(text);
  const isDatabaseName =
    protocol.startsWith('postgres') && password && pathname.lastIndexOf('/') === 0;
  return ![isDatabaseName ? '' : pathname, ...searchParams.keys(), hash].join().includes('@');
}

const ServerAddress = (...schemes: [string, string]) =>
  Optional(
    Rule(
      'encoded',
      (text: string) => !startsWith(text, schemes) || isEncoded(text),
      `$property must have the form ${schemes[0]}://user:password@host:port. In the user name and password, write / as %2F, ? as %3F, # as %23, @ as %40, : as %3A and % as %25.`,
    ),
    Address(...schemes),
  );

const PartOfFirstAccount = RequiredWith(
  ['ADMIN_EMAIL', 'ADMIN_PASSWORD'],
  'Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.',
);

const PartOfSignOn = RequiredWith(
  ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'],
  'Set all of OIDC_ISSUER and OIDC_CLIENT_ID and OIDC_CLIENT_SECRET, or none.',
);

const PartOfClient = (provider: 'GOOGLE' | 'MICROSOFT') =>
  RequiredWith(
    [`${provider}_MAIL_CLIENT_ID`, `${provider}_MAIL_CLIENT_SECRET`],
    `Set both ${provider}_MAIL_CLIENT_ID and ${provider}_MAIL_CLIENT_SECRET, or neither.`,
  );

const isHost = (text: string) =>
  isIP(text) || isFQDN(text, { require_tld: false, allow_numeric_tld: true });

/** The environment's variables, with their rules and defaults. `.env.example` describes each. */
export class Variables extends BackupVariables {
  @WholeNumber(1, 65_535) PORT = 3000;

  @Rule('host', isHost, 'HOST must be an IP address or a host name, not "$value".')
  HOST = '127.0.0.1';

  @Optional(
    Address('https', 'http'),
    Rule(
      'origin',
      isOrigin,
      'PUBLIC_URL must have nothing after the host, as in https://hiring.example.com.',
    ),
  )
  PUBLIC_URL?: string;

  @Optional() DATA_DIR = 'data';
  @ServerAddress('postgres', 'postgresql') DATABASE_URL?: string;
  @WholeNumber(1, 3_600) DATABASE_TIMEOUT = 30;
  @ServerAddress('smtp', 'smtps') SMTP_URL?: string;

  @Optional(
    IsEmail(
      { allow_display_name: true, require_tld: false },
      { message: 'MAIL_FROM must be an email address, not "$value".' },
    ),
  )
  MAIL_FROM?: string;

  @RequiredWith(['SEAL_P12_PASSWORD'], 'SEAL_P12_PASSWORD needs SEAL_P12_FILE too.')
  SEAL_P12_FILE?: string;

  @Optional() SEAL_P12_PASSWORD?: string;

  @PartOfFirstAccount
  @Transform(({ value }: { value: string }) => cleanEmail(value))
  @IsEmail({}, { message: 'ADMIN_EMAIL must be an email address, not "$value".' })
  ADMIN_EMAIL?: string;

  @PartOfFirstAccount
  @Length(LIMITS.passwordMin, LIMITS.passwordMax, {
    message: 'ADMIN_PASSWORD must be $constraint1 to $constraint2 characters long.',
  })
  ADMIN_PASSWORD?: string;

  @PartOfSignOn
  @Rule(
    'secure',
    isSecureOrLocal,
    'OIDC_ISSUER must start with https:// unless it is on this machine.',
  )
  @Address('https', 'http')
  OIDC_ISSUER?: string;

  @PartOfSignOn OIDC_CLIENT_ID?: string;
  @PartOfSignOn OIDC_CLIENT_SECRET?: string;

  @PartOfClient('GOOGLE') GOOGLE_MAIL_CLIENT_ID?: string;
  @PartOfClient('GOOGLE') GOOGLE_MAIL_CLIENT_SECRET?: string;
  @PartOfClient('MICROSOFT') MICROSOFT_MAIL_CLIENT_ID?: string;
  @PartOfClient('MICROSOFT') MICROSOFT_MAIL_CLIENT_SECRET?: string;

  @Rule('tenant', isHost, 'MICROSOFT_MAIL_TENANT must be a tenant’s id or domain, not "$value".')
  MICROSOFT_MAIL_TENANT = 'common';

  @Optional(
    Address('https', 'http'),
    Rule('origin', isOrigin, 'STRIPE_API_URL must have nothing after the host.'),
    Rule(
      'secure',
      isSecureOrLocal,
      'STRIPE_API_URL must start with https:// unless it is on this machine.',
    ),
  )
  STRIPE_API_URL = 'https://api.stripe.com';

  @IsIn(['true', 'false'], { message: 'ALLOW_PRIVATE_URLS must be true or false, not "$value".' })
  ALLOW_PRIVATE_URLS = 'false';

  @IsIn(['true', 'false'], { message: 'QUIET_ALERTS must be true or false, not "$value".' })
  QUIET_ALERTS = 'true';

  @Optional(
    Address('https', 'http'),
    Rule('origin', isOrigin, 'XERO_URL must have nothing after the host and port.'),
    Rule(
      'secure',
      isSecureOrLocal,
      'XERO_URL must start with https:// unless it is on this machine.',
    ),
  )
  XERO_URL?: string;

  @WholeNumber(0, 10) TRUST_PROXY = 0;
  @WholeNumber(1) PUBLIC_RATE_LIMIT = 30;
  @WholeNumber(1) SPAM_WAVE_LIMIT = 30;
  /** A zip of resumes gets three times this, and any request ends after 15 minutes. */
  @WholeNumber(1, 260) UPLOAD_TIMEOUT = 240;
  @WholeNumber(1) DAILY_RESUMES_MB = 500;
  @WholeNumber(0) MIN_FREE_DISK_MB?: number;

  @IsIn(LOG_LEVELS, { message: `LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "$value".` })
  LOG_LEVEL = 'info';
}

/** A variable that is set to nothing counts as unset. */
export function readVariables(environment: Record<string, string | undefined>): Variables {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const variables = plainToInstance(Variables, given);
  const [error] = validateSync(variables, { stopAtFirstError: true, whitelist: true });
  if (error) throw new StartupError(Object.values(error.constraints ?? {}).join(' '));
  if (variables.BACKUP_KEEP_NIGHTLY === 0 && !variables.BACKUP_S3_ENDPOINT) {
    throw new StartupError(
      'BACKUP_KEEP_NIGHTLY can be 0 only with a backup store, or there would be no backups at all.',
    );
  }
  return variables;
}
