import { plainToInstance, Transform } from 'class-transformer';
import {
  IsDefined,
  IsEmail,
  IsIn,
  isFQDN,
  isInt,
  isIP,
  IsOptional,
  Length,
  Matches,
  ValidateBy,
  ValidateIf,
  validateSync,
} from 'class-validator';
import { LIMITS } from '../../shared/limits.js';
import { cleanEmail } from '../email-address.js';
import { isRecipient, recipientsIn } from './age-recipients.js';
import { StartupError } from './startup-error.js';

export const NIGHTLY_BACKUPS = 7;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** `$property` and `$value` in the message are filled in. A value that may hold a password is left out. */
const Rule = (name: string, validate: (value: never) => boolean, message: string) =>
  ValidateBy({ name, validator: { validate } }, { message });

/** The first of several that fails is reported. */
const InTurn =
  (...rules: PropertyDecorator[]): PropertyDecorator =>
  (target, key) => {
    for (const rule of rules) rule(target, key);
  };

const Optional = (...rules: PropertyDecorator[]) => InTurn(IsOptional(), ...rules);

const WholeNumber = (min: number, max: number = LIMITS.integerMax) =>
  Optional(
    Transform(({ value }: { value: string }) =>
      /^\s*\d+\s*$/.test(value) ? Number(value) : value,
    ),
    Rule(
      'wholeNumber',
      (value: number) => isInt(value) && value >= min && value <= max,
      `$property must be a whole number from ${min} to ${max}, not "$value".`,
    ),
  );

const startsWith = (text: string, schemes: string[]) =>
  schemes.some((scheme) => text.startsWith(`${scheme}://`));

const Address = (...schemes: string[]) =>
  Rule(
    'address',
    (text: string) => URL.canParse(text) && startsWith(text, schemes),
    `$property must be an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}.`,
  );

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

/** Required once any of `names` is set. */
const RequiredWith =
  (names: (keyof Variables)[], message: string): PropertyDecorator =>
  (target, key) => {
    ValidateIf((all: Variables) => names.some((name) => all[name] !== undefined))(target, key);
    IsDefined({ message })(target, key);
  };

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

const PartOfStore = RequiredWith(
  [
    'BACKUP_S3_ENDPOINT',
    'BACKUP_S3_BUCKET',
    'BACKUP_S3_ACCESS_KEY',
    'BACKUP_S3_SECRET',
    'BACKUP_RECIPIENTS',
  ],
  '$property is not set. A backup store needs all of BACKUP_S3_ENDPOINT, BACKUP_S3_BUCKET, BACKUP_S3_ACCESS_KEY, BACKUP_S3_SECRET and BACKUP_RECIPIENTS.',
);

const isHost = (text: string) =>
  isIP(text) || isFQDN(text, { require_tld: false, allow_numeric_tld: true });

const isOrigin = (text: string) =>
  URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;

const isSecureOrLocal = (text: string) =>
  !text.startsWith('http://') ||
  (URL.canParse(text) && ['127.0.0.1', '[::1]', 'localhost'].includes(new URL(text).hostname));

/** The environment's variables, with their rules and defaults. `.env.example` describes each. */
export class Variables {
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

  @Optional() BACKUP_DIR?: string;
  @WholeNumber(0, NIGHTLY_BACKUPS) BACKUP_KEEP_NIGHTLY = NIGHTLY_BACKUPS;

  @PartOfStore
  @InTurn(
    Address('https', 'http'),
    Rule('origin', isOrigin, 'BACKUP_S3_ENDPOINT must have only a host and a port.'),
    Rule(
      'secure',
      isSecureOrLocal,
      'BACKUP_S3_ENDPOINT must start with https:// unless it is on this machine.',
    ),
  )
  BACKUP_S3_ENDPOINT?: string;

  @Matches(/^[\w-]+$/, {
    message: 'BACKUP_S3_REGION must be a name such as ap-southeast-2, not "$value".',
  })
  BACKUP_S3_REGION = 'us-east-1';

  @PartOfStore
  @Matches(/^(?!.*\.\.)[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, {
    message: 'BACKUP_S3_BUCKET must be 3 to 63 small letters, digits, dots and hyphens.',
  })
  BACKUP_S3_BUCKET?: string;

  @Matches(/^\/?(\w[\w.-]*\/)*\w[\w.-]*\/?$/, {
    message: 'BACKUP_S3_PREFIX must be a folder such as agency/live, not "$value".',
  })
  BACKUP_S3_PREFIX = 'firstday';

  @PartOfStore
  @Matches(/^[!-~]+$/, { message: 'BACKUP_S3_ACCESS_KEY must have no spaces or accents.' })
  BACKUP_S3_ACCESS_KEY?: string;

  @PartOfStore BACKUP_S3_SECRET?: string;

  @IsIn(['true', 'false'], { message: 'BACKUP_S3_PATH_STYLE must be true or false, not "$value".' })
  BACKUP_S3_PATH_STYLE = 'true';

  @WholeNumber(1, 600) BACKUP_S3_TIMEOUT = 60;

  @PartOfStore
  @InTurn(
    Rule(
      'public',
      (text: string) => !/AGE-SECRET-KEY/i.test(text),
      'BACKUP_RECIPIENTS holds a private key, which must stay off this server. Use its public key, which starts with age1.',
    ),
    Rule(
      'recipients',
      (text: string) => recipientsIn(text).length > 0 && recipientsIn(text).every(isRecipient),
      'BACKUP_RECIPIENTS must be age public keys, with commas between. One is mistyped or cut short. To make one, run: firstday store key FILE',
    ),
  )
  BACKUP_RECIPIENTS?: string;

  @WholeNumber(1, 24) BACKUP_EVERY_HOURS = 1;
  @WholeNumber(1, 3_650) BACKUP_KEEP_DAYS = 30;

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
