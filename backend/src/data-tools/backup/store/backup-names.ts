/** A backup is named by its time in UTC and a random ending, as in 2027-01-15T030000Z-9f2c. */
import { randomBytes } from 'node:crypto';

export const BACKUP_NAME = String.raw`\d{4}-\d\d-\d\dT\d{6}Z-[\da-f]{4}`;

export const timeOf = (name: string): Date =>
  new Date(name.replace(/T(\d\d)(\d\d)(\d\d)Z.*/, 'T$1:$2:$3Z'));

/** It sorts after `latest`, even if the clock has gone back. */
export function nextName(now: Date, latest?: string): string {
  const time = new Date(Math.max(now.getTime(), latest ? timeOf(latest).getTime() + 1_000 : 0));
  return `${time.toISOString().replace(/:|\.\d+/g, '')}-${randomBytes(2).toString('hex')}`;
}
