import { isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { type BackupStore, backupStoreOf } from './backup-store.js';
import { readVariables } from './variables.js';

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
  readonly nightlyBackupsKept: number;
  readonly backupStore?: BackupStore;
  readonly databaseUrl?: string;
  /** How long the database may be silent, in milliseconds. Its other time limits follow from this. */
  readonly databaseTimeout: number;
  readonly smtp?: { url: string; from?: string };
  readonly firstAccount?: { email: string; password: string };
  readonly sealCertificate?: { file: string; password: string };
  readonly oidc?: { issuer: string; clientId: string; clientSecret: string };
  /** The OAuth clients through which mailboxes are connected. */
  readonly googleMail?: { id: string; secret: string };
  readonly microsoftMail?: { id: string; secret: string; tenant: string };
  readonly stripeApiUrl: string;
  /** Whether an address that staff supply may lead to this machine or a private network. */
  readonly allowsPrivateUrls: boolean;
  /** Whether bursts of alerts share a mail, and some kinds wait for the digest unless a member chooses. */
  readonly hasQuietAlerts: boolean;
  /** Takes the place of all of Xero's hosts. */
  readonly xeroUrl?: string;
  readonly logLevel: string;
  readonly trustProxy: number;
  readonly publicRateLimit: number;
  /** The site's forms, and their IP addresses, that ten minutes may bring. */
  readonly spamWaveLimits: { forms: number; senders: number };
  /** How long an upload may take, in milliseconds. */
  readonly uploadTimeout: number;
  readonly dailyResumeMegabytes: number;
  /** With less than this free in `dataDir`, the disk is low. Zero turns the check off. */
  readonly minFreeMegabytes: number;

  constructor(environment: Record<string, string | undefined>) {
    const env = readVariables(environment);
    this.port = env.PORT;
    this.host = env.HOST;
    const origin = env.PUBLIC_URL && new URL(env.PUBLIC_URL).origin;
    this.publicUrl = origin ?? localOrigin(this.host, this.port);
    this.trustedOrigins = origin
      ? [origin]
      : [this.port, ...DEV_SERVER_PORTS]
          .flatMap((port) => [localOrigin('localhost', port), localOrigin('127.0.0.1', port)])
          .concat(this.publicUrl);
    this.dataDir = resolve(env.DATA_DIR);
    this.backupDir = resolve(env.BACKUP_DIR ?? join(this.dataDir, 'backups'));
    this.nightlyBackupsKept = env.BACKUP_KEEP_NIGHTLY;
    this.backupStore = backupStoreOf(env);
    this.databaseUrl = env.DATABASE_URL;
    this.databaseTimeout = env.DATABASE_TIMEOUT * 1_000;
    this.smtp = env.SMTP_URL ? { url: env.SMTP_URL, from: env.MAIL_FROM } : undefined;
    const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = env;
    this.firstAccount = email && password ? { email, password } : undefined;
    this.sealCertificate = env.SEAL_P12_FILE
      ? { file: resolve(env.SEAL_P12_FILE), password: env.SEAL_P12_PASSWORD ?? '' }
      : undefined;
    const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
    this.oidc = issuer && clientId && clientSecret ? { issuer, clientId, clientSecret } : undefined;
    this.googleMail = clientOf(env.GOOGLE_MAIL_CLIENT_ID, env.GOOGLE_MAIL_CLIENT_SECRET);
    const microsoft = clientOf(env.MICROSOFT_MAIL_CLIENT_ID, env.MICROSOFT_MAIL_CLIENT_SECRET);
    this.microsoftMail = microsoft && { ...microsoft, tenant: env.MICROSOFT_MAIL_TENANT };
    this.stripeApiUrl = env.STRIPE_API_URL;
    this.allowsPrivateUrls = env.ALLOW_PRIVATE_URLS === 'true';
    this.hasQuietAlerts = env.QUIET_ALERTS === 'true';
    this.xeroUrl = env.XERO_URL;
    this.logLevel = env.LOG_LEVEL;
    this.trustProxy = env.TRUST_PROXY;
    this.publicRateLimit = env.PUBLIC_RATE_LIMIT;
    this.spamWaveLimits = {
      // An operator who lets one address send more has a program that does so.
      forms: Math.max(env.SPAM_WAVE_LIMIT, env.PUBLIC_RATE_LIMIT),
      senders: env.SPAM_WAVE_LIMIT,
    };
    this.uploadTimeout = env.UPLOAD_TIMEOUT * 1_000;
    this.dailyResumeMegabytes = env.DAILY_RESUMES_MB;
    this.minFreeMegabytes = env.MIN_FREE_DISK_MB ?? (this.databaseUrl ? 0 : 1_000);
  }

  get isHttps(): boolean {
    return this.publicUrl.startsWith('https:');
  }
}

const clientOf = (id?: string, secret?: string) => (id && secret ? { id, secret } : undefined);

function localOrigin(host: string, port: number) {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return new URL(`http://${name}:${port}`).origin;
}
