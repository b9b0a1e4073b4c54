import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Config } from '../../platform/config/config.js';
import { type JobName, placeOf } from './backup-jobs.js';
import { BackupJob } from './backup.entities.js';

const NIGHTLY = /^firstday-nightly-\d{4}-\d\d-\d\d\.backup$/;
export const nightlyName = (night: string) => `firstday-nightly-${night}.backup`;

/** What there is so far: the nightly files, and each job's last success. */
@Injectable()
export class BackupState {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
  ) {}

  /** Only those that were done for the store, keys and folder that are set now. */
  async done(): Promise<Partial<Record<JobName, BackupJob>>> {
    const { backupDir, backupStore } = this.config;
    const isCurrent = ({ job, place }: BackupJob) =>
      place === (job === 'checkNightly' ? backupDir : backupStore && placeOf(backupStore));
    const rows = (await this.db.find(BackupJob)).filter(isCurrent);
    return Object.fromEntries(rows.map((row) => [row.job, row]));
  }

  /** Newest first. */
  async nightlyNames(): Promise<string[]> {
    const all = await readdir(this.config.backupDir).catch(() => []);
    return all
      .filter((name) => NIGHTLY.test(name))
      .sort()
      .reverse();
  }

  async nightlyFiles() {
    const files = [];
    for (const name of await this.nightlyNames()) {
      // It may have just been removed.
      const found = await stat(this.pathOf(name)).catch(() => undefined);
      if (found) files.push({ name, bytes: found.size, takenAt: found.mtime });
    }
    return files;
  }

  async removeNightly(names: string[]): Promise<void> {
    for (const name of names) await rm(this.pathOf(name), { force: true });
  }

  pathOf(name: string): string {
    return join(this.config.backupDir, name);
  }
}
