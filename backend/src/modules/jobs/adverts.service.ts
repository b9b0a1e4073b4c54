import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { calendarDate, formatCalendarDate } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { assertWritten, textAfter } from './advert-text.js';
import type { AdvertCheckDto, AdvertDto, CheckAdvertDto } from './job-role.dto.js';
import { JobRole } from './job-role.entity.js';
import { JobsService, roleSubject, withClient } from './jobs.service.js';
import { type PublicJobDto, toPublicJobDto } from './public-job.dto.js';
import { assertUnfilled } from './role-rules.js';
import { problemWith, reasonHeld, slugFor, warningFor } from './unnamed.js';

export const NOT_OPEN = 'This role is no longer taking applications.';

const hasClosed = ({ closesOn }: Pick<JobRole, 'closesOn'>, today: string) =>
  closesOn !== null && closesOn < today;

/** Puts roles on the public site, and reads those that are there. */
@Injectable()
export class AdvertsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly jobs: JobsService,
    private readonly settings: SettingsService,
  ) {}

  async listOpen(): Promise<JobRole[]> {
    return (await this.listPublished()).filter((role) => !reasonHeld(role));
  }

  /** The same, as the public reads them. */
  async listPublic(): Promise<PublicJobDto[]> {
    const { timeZone } = await this.settings.get('business');
    return (await this.listOpen()).map((role) => toPublicJobDto(role, timeZone));
  }

  async toPublic(role: JobRole): Promise<PublicJobDto> {
    return toPublicJobDto(role, (await this.settings.get('business')).timeZone);
  }

  /** With those that are held back, but not those past their closing date. */
  async listPublished(): Promise<JobRole[]> {
    return this.published(this.db)
      .andWhere('(row.closes_on < :today) IS NOT TRUE', { today: await this.today(this.db) })
      .orderBy('row.publishedAt', 'DESC')
      .limit(LIMITS.pageMax)
      .getMany();
  }

  async findOpen(slug: string, tx = this.db): Promise<JobRole | null> {
    const role = await this.findPublished(slug, tx);
    return role?.closesOn && hasClosed(role, await this.today(tx)) ? null : role;
  }

  async getOpen(slug: string, tx = this.db): Promise<JobRole> {
    const role = await this.findPublished(slug, tx);
    if (!role) throw new NotFoundException(NOT_OPEN);
    if (role.closesOn && hasClosed(role, await this.today(tx))) {
      const day = formatCalendarDate(role.closesOn);
      throw new NotFoundException(`Applications for this role closed on ${day}.`);
    }
    return role;
  }

  /** What the advert would give away, were these changes saved. */
  async check(id: number, input: CheckAdvertDto): Promise<AdvertCheckDto> {
    const role = await this.jobs.get(id);
    const wanted = { ...role, ...changesTo(role, input), ...textAfter(role, input) };
    if (wanted.namesClient) return { problem: null, warning: null };
    const { clientCompany } = role;
    return {
      problem: problemWith(wanted, clientCompany),
      warning: warningFor(wanted, clientCompany),
    };
  }

  publish(
    id: number,
    { updatedAt, ...input }: AdvertDto,
    actor: Actor,
    db = this.db,
    field: 'advert' | 'advertHtml' = input.advertHtml ? 'advertHtml' : 'advert',
  ): Promise<JobRole> {
    return this.change(db, id, actor, (role, today) => {
      assertFresh(role, updatedAt);
      assertUnfilled(role);
      const changes = { ...changesTo(role, input), ...textAfter(role, input) };
      const wanted = { ...role, ...changes };
      assertWritten(wanted, field);
      if ((changes.closesOn ?? !role.publishedAt) && hasClosed(wanted, today))
        throw new FieldErrors({
          closesOn: 'The closing date has passed. Choose a later one, or none',
        });
      const problem = !wanted.namesClient && problemWith(wanted, role.clientCompany);
      if (problem) throw new FieldErrors({ [field]: problem });
      return {
        ...changes,
        slug: slugFor(wanted),
        publishedAt: role.publishedAt ?? this.clock.now(),
      };
    });
  }

  withdraw(id: number, actor: Actor): Promise<JobRole> {
    return this.change(this.db, id, actor, () => ({ publishedAt: null }));
  }

  private change(
    db: EntityManager,
    id: number,
    actor: Actor,
    wanted: (role: JobRole, today: string) => Partial<JobRole>,
  ) {
    return inTransaction(db, async (tx) => {
      await lockRow(tx, JobRole, id, 'job role');
      const role = await this.jobs.get(id, tx);
      const changes = changesTo(role, wanted(role, await this.today(tx)));
      if (Object.keys(changes).length === 0) return role;
      const type = !('publishedAt' in changes)
        ? 'advert.changed'
        : changes.publishedAt
          ? 'advert.published'
          : 'advert.withdrawn';
      await saveChanges(tx, role, changes, this.clock.now());
      await this.events.publish(tx, { type, subject: roleSubject(role), actor });
      return role;
    });
  }

  private async findPublished(slug: string, tx: EntityManager) {
    if (!/^[a-z\d-]{1,100}$/.test(slug)) return null;
    const role = await this.published(tx).andWhere({ slug }).getOne();
    return role && !reasonHeld(role) ? role : null;
  }

  private async today(tx: EntityManager) {
    return calendarDate(this.clock.now(), (await this.settings.get('business', tx)).timeZone);
  }

  private published(tx: EntityManager) {
    return withClient(tx).where(`row.status = 'active' AND row.published_at IS NOT NULL`);
  }
}
