import { isIP, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { isEmail, isFQDN } from 'class-validator';
import { LIMITS } from '../../shared/limits.js';
import { StartupError } from './startup-error.js';

type Environment = Record<string, string | undefined>;

const DEV_SERVER_PORTS = [5173, 5174];

/** What the operator sets in the environment. Each variable is described in `.env.example`. */
export class Config {
  readonly port: number;
  readonly host: string;
  /** The base of every link in mail and PDFs, with no trailing slash. */
  readonly publicUrl: string;
  /** The origins from which a browser may write. */
  readonly trustedOrigins: string[];
  readonly dataDir: string;
  readonly backupDir: string;
  readonly databaseUrl?: string;
  /** How long the database may be silent, in milliseconds. Its other time limits follow from this. */
  readonly databaseTimeout: number;
  readonly smtp?: { url: string; from?: string };
  readonly firstAccount?: { email: string; password: string };
  readonly sealCertificate?: { file: string; password: string };
  readonly oidc?: { issuer: string; clientId: string; clientSecret: string };
  readonly logLevel: string;
  readonly trustProxy: number;
  readonly publicRateLimit: number;
  /** How long an upload may take, in milliseconds. */
  readonly uploadTimeout: number;
  readonly dailyResumeMegabytes: number;
  /** With less than this free in `dataDir`, the disk is low. Zero turns the check off. */
  readonly minFreeMegabytes: number;

  constructor(environment: Environment) {
    const env = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
    this.port = wholeNumber(env, 'PORT', 1, 65_535) ?? 3000;
    this.host = host(env);
    const origin = publicOrigin(env);
    this.publicUrl = origin ?? localOrigin(this.host, this.port);
    this.trustedOrigins = origin
      ? [origin]
      : [this.port, ...DEV_SERVER_PORTS]
          .flatMap((port) => [localOrigin('localhost', port), localOrigin('127.0.0.1', port)])
          .concat(this.publicUrl);
    this.dataDir = resolve(env.DATA_DIR ?? 'data');
    this.backupDir = resolve(env.BACKUP_DIR ?? join(this.dataDir, 'backups'));
    this.databaseUrl = serverAddress(env, 'DATABASE_URL', ['postgres', 'postgresql']);
    this.databaseTimeout = (wholeNumber(env, 'DATABASE_TIMEOUT', 1, 3_600) ?? 30) * 1_000;
    this.smtp = smtp(env);
    this.firstAccount = firstAccount(env);
    this.sealCertificate = sealCertificate(env);
    this.oidc = oidc(env);
    this.logLevel = logLevel(env);
    this.trustProxy = wholeNumber(env, 'TRUST_PROXY', 0, 10) ?? 0;
    this.publicRateLimit = wholeNumber(env, 'PUBLIC_RATE_LIMIT', 1, LIMITS.integerMax) ?? 30;
    // Node ends any request after 300 seconds.
    this.uploadTimeout = (wholeNumber(env, 'UPLOAD_TIMEOUT', 1, 260) ?? 240) * 1_000;
    this.dailyResumeMegabytes = wholeNumber(env, 'DAILY_RESUMES_MB', 1, LIMITS.integerMax) ?? 500;
    this.minFreeMegabytes =
      wholeNumber(env, 'MIN_FREE_DISK_MB', 0, LIMITS.integerMax) ?? (this.databaseUrl ? 0 : 1_000);
  }

  get isHttps(): boolean {
    return this.publicUrl.startsWith('https:');
  }
}

function wholeNumber(env: Environment, name: string, min: number, max: number) {
  const text = env[name];
  if (text === undefined) return undefined;
  const value = Number(text);
  if (!/^\s*\d+\s*$/.test(text) || value < min || value > max) {
    throw new StartupError(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
  }
  return value;
}

function host({ HOST = '127.0.0.1' }: Environment) {
  if (isIP(HOST) || isFQDN(HOST, { require_tld: false, allow_numeric_tld: true })) return HOST;
  throw new StartupError(`HOST must be an IP address or a host name, not "${HOST}".`);
}

/** The value is left out of the message, as these addresses hold passwords. */
function address(env: Environment, name: string, schemes: string[]) {
  const text = env[name];
  if (text === undefined) return undefined;
  const starts = schemes.map((scheme) => `${scheme}://`);
  if (URL.canParse(text) && starts.some((start) => text.startsWith(start))) return text;
  throw new StartupError(`${name} must be an address that starts with ${starts.join(' or ')}.`);
}

/** An address with a password, in which a bare `/`, `?` or `#` would be taken for the end of the host. */
function serverAddress(env: Environment, name: string, schemes: string[]) {
  const text = env[name] ?? '';
  const hasScheme = schemes.some((scheme) => text.startsWith(`${scheme}://`));
  if (hasScheme && !isWhole(text)) {
    throw new StartupError(
      `${name} must have the form ${text.split(':')[0]}://user:password@host:port. In the user name and password, write / as %2F, ? as %3F, # as %23, @ as %40, : as %3A and % as %25.`,
    );
  }
  return address(env, name, schemes);
}

/** An `@` after the host shows that part of the password was read as the host. */
function isWhole(text: string) {
  if (!URL.canParse(text)) return false;
  const { protocol, password, pathname, searchParams, hash } = new URL(text);
  const isDatabaseName =
    protocol.startsWith('postgres') && password && pathname.lastIndexOf('/') === 0;
  return ![isDatabaseName ? '' : pathname, ...searchParams.keys(), hash].join().includes('@');
}

function publicOrigin(env: Environment) {
  const text = address(env, 'PUBLIC_URL', ['https', 'http']);
  if (text === undefined) return undefined;
  const url = new URL(text);
  if (url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(`PUBLIC_URL must have nothing after the host, as in ${url.origin}.`);
}

function localOrigin(host: string, port: number) {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return new URL(`http://${name}:${port}`).origin;
}

function smtp(env: Environment) {
  const url = serverAddress(env, 'SMTP_URL', ['smtp', 'smtps']);
  if (env.MAIL_FROM && !isEmail(env.MAIL_FROM, { allow_display_name: true, require_tld: false })) {
    throw new StartupError(`MAIL_FROM must be an email address, not "${env.MAIL_FROM}".`);
  }
  return url === undefined ? undefined : { url, from: env.MAIL_FROM };
}

function oidc(env: Environment) {
  const issuer = address(env, 'OIDC_ISSUER', ['https', 'http']);
  const [clientId, clientSecret] = [env.OIDC_CLIENT_ID, env.OIDC_CLIENT_SECRET];
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    throw new StartupError(
      'Set all of OIDC_ISSUER and OIDC_CLIENT_ID and OIDC_CLIENT_SECRET, or none.',
    );
  }
  const { protocol, hostname } = new URL(issuer);
  if (protocol === 'http:' && !['127.0.0.1', '[::1]', 'localhost'].includes(hostname)) {
    throw new StartupError('OIDC_ISSUER must start with https:// unless it is on this machine.');
  }
  return { issuer, clientId, clientSecret };
}

function logLevel(env: Environment) {
  const levels = ['debug', 'info', 'warn', 'error', 'silent'];
  const level = env.LOG_LEVEL ?? 'info';
  if (levels.includes(level)) return level;
  throw new StartupError(`LOG_LEVEL must be one of ${levels.join(', ')}, not "${level}".`);
}

function sealCertificate({ SEAL_P12_FILE: file, SEAL_P12_PASSWORD: password }: Environment) {
  if (file !== undefined) return { file: resolve(file), password: password ?? '' };
  if (password !== undefined) throw new StartupError('SEAL_P12_PASSWORD needs SEAL_P12_FILE too.');
  return undefined;
}

function firstAccount({ ADMIN_EMAIL: email, ADMIN_PASSWORD: password }: Environment) {
  if (email === undefined && password === undefined) return undefined;
  if (email === undefined || password === undefined) {
    throw new StartupError('Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.');
  }
  if (!isEmail(email.trim())) {
    throw new StartupError(`ADMIN_EMAIL must be an email address, not "${email}".`);
  }
  if (password.length < LIMITS.passwordMin || password.length > LIMITS.passwordMax) {
    throw new StartupError(
      `ADMIN_PASSWORD must be ${LIMITS.passwordMin} to ${LIMITS.passwordMax} characters long.`,
    );
  }
  return { email: email.trim().toLowerCase(), password };
}
