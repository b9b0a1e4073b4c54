import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { changesTo, lockRow, saveChanges } from '../common/editing.js';
import { FieldErrors } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { hasPhrase, plainWords } from '../common/text.js';
import { inTransaction } from '../database/transaction.js';
import type { AdvertDto } from './job-role.dto.js';
import { JobRole } from './job-role.entity.js';
import { JobsService, roleSubject, withClient } from './jobs.service.js';
import { assertUnfilled } from './role-rules.js';

export const NOT_OPEN = 'This role is no longer taking applications.';

/** The id keeps it unique. */
const slugOf = ({ id, title, location }: JobRole) =>
  `${plainWords(`${title} ${location}`).slice(0, 80)} ${id}`.match(/[a-z\d]+/g)?.join('-');

function assertUnnamed({ title, location, clientCompany: client }: JobRole, advert: string) {
  const text = `${title} ${location} ${advert}`;
  const says = (phrase: string) => hasPhrase(plainWords(text), plainWords(phrase));
  const phone = client.phone?.replace(/\D/g, '').slice(-8) ?? '';
  const giveaway = [
    says(plainWords(client.companyName).replace(/( pty)?( ltd| limited)?$/, '')) &&
      client.companyName,
    client.contactName.includes(' ') && says(client.contactName) && client.contactName,
    says(client.email) && client.email,
    phone.length === 8 && text.replace(/[ ().-]/g, '').includes(phone) && client.phone,
  ].find(Boolean);
  if (!giveaway) return;
  throw new FieldErrors({
    advert: `The advert or the role’s title names ${giveaway}. Take that out, or choose to name the client`,
  });
}

/** Puts roles on the public site, and reads those that are there. */
@Injectable()
export class AdvertsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly jobs: JobsService,
  ) {}

  listOpen(): Promise<JobRole[]> {
    return this.open(this.db).orderBy('row.publishedAt', 'DESC').limit(LIMITS.pageMax).getMany();
  }

  async findOpen(slug: string, tx = this.db): Promise<JobRole | null> {
    return /^[a-z\d-]{1,100}$/.test(slug) ? this.open(tx).andWhere({ slug }).getOne() : null;
  }

  async getOpen(slug: string, tx = this.db): Promise<JobRole> {
    const role = await this.findOpen(slug, tx);
    if (!role) throw new NotFoundException(NOT_OPEN);
    return role;
  }

  publish(id: number, input: AdvertDto, actor: Actor): Promise<JobRole> {
    return this.change(id, actor, (role) => {
      assertUnfilled(role);
      if (!(input.namesClient ?? role.namesClient)) assertUnnamed(role, input.advert);
      return {
        ...input,
        slug: role.slug ?? slugOf(role),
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
      const did = !('publishedAt' in changes)
        ? 'Changed'
        : changes.publishedAt
          ? 'Published'
          : 'Took down';
      await saveChanges(tx, role, changes, this.clock.now());
      await this.activity.record(tx, roleSubject(role), actor, {
        kind: 'edited',
        summary: `${did} the advert`,
      });
      return role;
    });
  }

  private open(tx: EntityManager) {
    return withClient(tx).where(`row.status = 'active' AND row.published_at IS NOT NULL`);
  }
}
