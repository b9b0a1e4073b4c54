import { recipientsIn } from './age-recipients.js';
import type { BackupVariables } from './backup-variables.js';

/** The S3-compatible store that encrypted backups are sent to. */
export interface BackupStore {
  /** The endpoint, bucket and prefix as one address, for people to read. */
  address: string;
  endpoint: string;
  region: string;
  bucket: string;
  prefix: string;
  accessKey: string;
  secret: string;
  isPathStyle: boolean;
  /** How long the store may be silent, in milliseconds. */
  timeout: number;
  recipients: string[];
  everyHours: number;
  keepDays: number;
}

export function backupStoreOf(env: BackupVariables): BackupStore | undefined {
  const { BACKUP_S3_BUCKET: bucket, BACKUP_S3_ACCESS_KEY: accessKey } = env;
  const { BACKUP_S3_SECRET: secret, BACKUP_RECIPIENTS: recipients } = env;
  if (!env.BACKUP_S3_ENDPOINT || !bucket || !accessKey || !secret || !recipients) return undefined;
  const endpoint = new URL(env.BACKUP_S3_ENDPOINT).origin;
  const prefix = env.BACKUP_S3_PREFIX.replace(/^\/|\/$/g, '');
  return {
    address: `${endpoint}/${bucket}/${prefix}`,
    endpoint,
    region: env.BACKUP_S3_REGION,
    bucket,
    prefix,
    accessKey,
    secret,
    isPathStyle: env.BACKUP_S3_PATH_STYLE === 'true',
    timeout: env.BACKUP_S3_TIMEOUT * 1_000,
    recipients: recipientsIn(recipients),
    everyHours: env.BACKUP_EVERY_HOURS,
    keepDays: env.BACKUP_KEEP_DAYS,
  };
}
