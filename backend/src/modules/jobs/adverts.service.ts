import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import type { AdvertCheckDto, AdvertDto, CheckAdvertDto } from './job-role.dto.js';
import { JobRole } from './job-role.entity.js';
import { JobsService, roleSubject, withClient } from './jobs.service.js';
import { assertUnfilled } from './role-rules.js';
import { problemWith, reasonHeld, slugFor, warningFor } from './unnamed.js';

export const NOT_OPEN = 'This role is no longer taking applications.';

/** Puts roles on the public site, and reads those that are there. */
@Injectable()
export class AdvertsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly jobs: JobsService,
  ) {}

  async listOpen(): Promise<JobRole[]> {
    return (await this.listPublished()).filter((role) => !reasonHeld(role));
  }

  /** With those that are kept off the site. */
  listPublished(): Promise<JobRole[]> {
    return this.published(this.db)
      .orderBy('row.publishedAt', 'DESC')
      .limit(LIMITS.pageMax)
      .getMany();
  }

  async findOpen(slug: string, tx = this.db): Promise<JobRole | null> {
    if (!/^[a-z\d-]{1,100}$/.test(slug)) return null;
    const role = await this.published(tx).andWhere({ slug }).getOne();
    return role && !reasonHeld(role) ? role : null;
  }

  async getOpen(slug: string, tx = this.db): Promise<JobRole> {
    const role = await this.findOpen(slug, tx);
    if (!role) throw new NotFoundException(NOT_OPEN);
    return role;
  }

  /** What the advert would give away, were these changes saved. */
  async check(id: number, input: CheckAdvertDto): Promise<AdvertCheckDto> {
    const role = await this.jobs.get(id);
    const wanted = { ...role, ...changesTo(role, input) };
    if (wanted.namesClient) return { problem: null, warning: null };
    const { clientCompany } = role;
    return {
      problem: problemWith(wanted, clientCompany),
      warning: warningFor(wanted, clientCompany),
    };
  }

  publish(id: number, input: AdvertDto, actor: Actor): Promise<JobRole> {
    return this.change(id, actor, (role) => {
      assertUnfilled(role);
      const wanted = { ...role, ...changesTo(role, input) };
      const problem = !wanted.namesClient && problemWith(wanted, role.clientCompany);
      if (problem) throw new FieldErrors({ advert: problem });
      return {
        ...input,
        slug: slugFor(wanted),
        publishedAt: role.publishedAt ?? this.clock.now(),
      };
    });
  }

  withdraw(id: number, actor: Actor): Promise<JobRole> {
    return this.change(id, actor, () => ({ publishedAt: null }));
  }

  private change(id: number, actor: Actor, wanted: (role: JobRole) => Partial<JobRole>) {
    return inTransaction(this.db, async (tx) => {
      await lockRow(tx, JobRole, id, 'job role');
      const role = await this.jobs.get(id, tx);
      const changes = changesTo(role, wanted(role));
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

  private published(tx: EntityManager) {
    return withClient(tx).where(`row.status = 'active' AND row.published_at IS NOT NULL`);
  }
}
