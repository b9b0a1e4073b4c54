import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { freeMegabytes } from '../../platform/files/free-space.js';
import { Rounds } from '../../platform/rounds.js';
import { calendarDate, DAY } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { AlertsService } from '../alerts/alerts.service.js';
import type { ResumeRefusal } from './resume-refusals.js';

const figure = (amount: number) => amount.toLocaleString('en-AU');

/**
 * Keeps applicants' files from filling the disk. It counts what is stored, so deleting a flood makes
 * room again. The daily count takes no lock, and uploads in flight may carry it a little over.
 */
@Injectable()
export class ResumeAllowanceService implements BeforeApplicationShutdown {
  private readonly rounds = new Rounds('Disk', async () => {
    const free = await this.freeIfLow();
    if (free !== undefined) await inTransaction(this.db, (tx) => this.alertLowDisk(tx, free));
  });

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly alerts: AlertsService,
    private readonly settings: SettingsService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE)
  checkDisk(): Promise<void> {
    return this.rounds.run();
  }

  beforeApplicationShutdown() {
    return this.rounds.stop();
  }

  /** Why one more file of this size cannot be stored, if it cannot. The address is locked. */
  async refusalFor(tx: EntityManager, email: string, size: number): Promise<ResumeRefusal | null> {
    const free = await this.freeIfLow();
    if (free !== undefined) {
      await this.alertLowDisk(tx, free);
      return 'low_disk';
    }
    const own = await this.stored(tx, LIMITS.applicantDays, email);
    if (own.files >= LIMITS.applicantResumes || own.bytes + size > LIMITS.applicantMegabytes * 1e6)
      return 'applicant_limit';

    const { dailyResumeMegabytes: megabytes } = this.config;
    const all = await this.stored(tx, 1);
    if (all.files < LIMITS.dailyResumes && all.bytes + size <= megabytes * 1e6) return null;
    await this.alertOnceADay(
      tx,
      'resume limit',
      `Applicants have reached the limit of ${figure(megabytes)} MB or ${figure(LIMITS.dailyResumes)} resumes in a day, so new applications are kept without theirs. Delete any junk under Applicants to make room.`,
    );
    return 'daily_limit';
  }

  private async stored(tx: EntityManager, days: number, email?: string) {
    const [usage] = await tx.query<[{ files: number; bytes: number }]>(
      `SELECT count(*)::integer AS files, coalesce(sum(size), 0)::float8 AS bytes FROM resumes
       WHERE is_from_applicant AND created_at > $1
         ${email ? 'AND id IN (SELECT resume_id FROM applications WHERE email = $2)' : ''}`,
      [this.clock.in(-days * DAY), ...(email ? [email] : [])],
    );
    return usage;
  }

  private async freeIfLow() {
    const { dataDir, minFreeMegabytes } = this.config;
    if (minFreeMegabytes === 0) return undefined;
    const free = await freeMegabytes(dataDir);
    return free < minFreeMegabytes ? free : undefined;
  }

  private alertLowDisk(tx: EntityManager, free: number) {
    return this.alertOnceADay(
      tx,
      'low disk',
      `The server is low on disk space, with ${figure(free)} MB free. Applications are kept without their resumes until it has ${figure(this.config.minFreeMegabytes)} MB.`,
    );
  }

  private async alertOnceADay(tx: EntityManager, occasion: string, message: string) {
    const { timeZone } = await this.settings.get('business', tx);
    const today = calendarDate(this.clock.now(), timeZone);
    await this.alerts.raiseOnce(tx, `${occasion} ${today}`, { alertType: 'low_storage', message });
  }
}
