import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  alphabetical,
  type ListSpec,
  onOrAfter,
  onOrBefore,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { LIMITS } from '../../shared/limits.js';
import { campaignKey } from '../../shared/spend.js';
import type { CampaignNameDto, CreateSpendDto, UpdateSpendDto } from './spend.dto.js';
import { Spend } from './spend.entity.js';

export const SPEND_LIST: ListSpec = {
  name: 'campaign-spend',
  sort: [alphabetical('campaign'), 'startsOn', 'amountCents'],
  filters: { overlapsFrom: onOrAfter('row.ends_on'), overlapsTo: onOrBefore('row.starts_on') },
  search: { text: ['row.campaign'] },
};

export const ALREADY_ENTERED = 'This campaign already has spend for those dates. Edit that instead';

const NOUN = 'campaign spend';
/** Anyone can make up a campaign, so only the commonest are offered. */
const MOST_OFFERED = 500;

@Injectable()
export class SpendService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Spend, 'row'), query);
  }

  get(id: number): Promise<Spend> {
    return findRow(this.db, Spend, id, NOUN);
  }

  /** Each in its commonest spelling. */
  async campaigns(): Promise<CampaignNameDto[]> {
    const spellings = await this.db.query<CampaignNameDto[]>(
      `SELECT lead_source AS name FROM leads WHERE set_aside_at IS NULL AND length(lead_source) <= $1
       GROUP BY 1 ORDER BY count(*) DESC, max(created_at) DESC LIMIT $2`,
      [LIMITS.shortText, MOST_OFFERED],
    );
    const keys = spellings.map(({ name }) => campaignKey(name));
    return spellings.filter(({ name }, at) => keys.indexOf(campaignKey(name)) === at);
  }

  create(input: CreateSpendDto, actor: Actor): Promise<Spend> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'campaignSpend');
      await this.check(tx, input);
      const spend = await tx.save(tx.create(Spend, { ...input, ...stamps(this.clock.now()) }));
      await this.events.publish(tx, { type: 'spend.added', actor, data: { spend } });
      return spend;
    });
  }

  update(id: number, { updatedAt, ...input }: UpdateSpendDto, actor: Actor): Promise<Spend> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'campaignSpend');
      const spend = await lockRow(tx, Spend, id, NOUN);
      assertFresh(spend, updatedAt);
      const before = tx.create(Spend, spend);
      const changes = changesTo(spend, input);
      await this.check(tx, { ...before, ...changes }, id);
      if (await saveChanges(tx, spend, changes, this.clock.now()))
        await this.events.publish(tx, { type: 'spend.changed', actor, data: { spend, before } });
      return spend;
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const spend = await lockRow(tx, Spend, id, NOUN);
      await tx.delete(Spend, id);
      await this.events.publish(tx, { type: 'spend.deleted', actor, data: { spend } });
      return { id };
    });
  }

  /** Entries may overlap, but the same days again are a second press, or a colleague's entry. */
  private async check(
    tx: EntityManager,
    { campaign, startsOn, endsOn }: CreateSpendDto,
    ownId?: number,
  ) {
    if (endsOn < startsOn)
      throw new FieldErrors({ endsOn: 'The last day must not be before the first' });
    const alike = await tx.findBy(Spend, { startsOn, endsOn });
    if (
      alike.some((one) => one.id !== ownId && campaignKey(one.campaign) === campaignKey(campaign))
    )
      throw new FieldErrors({ campaign: ALREADY_ENTERED }, 409);
  }
}
