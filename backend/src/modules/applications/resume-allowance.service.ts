import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { freeMegabytes } from '../../platform/files/free-space.js';
import { calendarDate, DAY } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import type { ResumeRefusal } from './resume-refusals.js';

const SENT_FROM = `SELECT resume_id FROM applications WHERE email = $2
  UNION SELECT resume_id FROM earlier_submissions WHERE email = $2`;

/**
 * Keeps applicants' files from filling the disk. It counts what is stored, so deleting a flood makes
 * room again. The daily count takes no lock, and uploads in flight may carry it a little over.
 */
@Injectable()
export class ResumeAllowanceService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  /** Why one more file of this size cannot be stored, if it cannot. The address is locked. */
  async refusalFor(tx: EntityManager, email: string, size: number): Promise<ResumeRefusal | null> {
    const free = await this.freeIfLow();
    if (free !== undefined) {
      await this.reportLowDisk(tx, free);
      return 'low_disk';
    }
    const own = await this.stored(tx, LIMITS.applicantDays, email);
    if (own.files >= LIMITS.applicantResumes || own.bytes + size > LIMITS.applicantMegabytes * 1e6)
      return 'applicant_limit';

    const { dailyResumeMegabytes: megabytes } = this.config;
    const all = await this.stored(tx, 1);
    if (all.files < LIMITS.dailyResumes && all.bytes + size <= megabytes * 1e6) return null;
    await this.events.publish(tx, {
      type: 'storage.resume_limit_reached',
      actor: SYSTEM,
      data: { megabytes, files: LIMITS.dailyResumes, day: await this.today(tx) },
    });
    return 'daily_limit';
  }

  private async stored(tx: EntityManager, days: number, email?: string) {
    const [usage] = await tx.query<[{ files: number; bytes: number }]>(
      `SELECT count(*)::integer AS files, coalesce(sum(size), 0)::float8 AS bytes FROM resumes
       WHERE is_from_applicant AND created_at > $1
         ${email ? `AND id IN (${SENT_FROM})` : ''}`,
      [this.clock.in(-days * DAY), ...(email ? [email] : [])],
    );
    return usage;
  }

  async freeIfLow(): Promise<number | undefined> {
    const { dataDir, minFreeMegabytes } = this.config;
    if (minFreeMegabytes === 0) return undefined;
    const free = await freeMegabytes(dataDir);
    return free < minFreeMegabytes ? free : undefined;
  }

  async reportLowDisk(tx: EntityManager, freeMegabytes: number): Promise<void> {
    await this.events.publish(tx, {
      type: 'storage.disk_low',
      actor: SYSTEM,
      data: {
        freeMegabytes,
        wantedMegabytes: this.config.minFreeMegabytes,
        day: await this.today(tx),
      },
    });
  }

  private async today(tx: EntityManager) {
    return calendarDate(this.clock.now(), (await this.settings.get('business', tx)).timeZone);
  }
}
