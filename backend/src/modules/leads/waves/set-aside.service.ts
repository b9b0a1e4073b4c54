import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { DeletedRecord } from '../../../core/bin/bin.entities.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import type { BulkResultDto } from '../../../platform/http/bulk.js';
import { EnquiriesService } from '../enquiries.service.js';
import { GuideRequestsService } from '../guide-requests.service.js';
import { prepareToRemove } from '../lead-locks.js';
import { LeadsService } from '../leads.service.js';
import { Submission } from '../submission.entity.js';
import { Turns } from '../turns/turns.js';
import { Releases } from './releases.js';
import type { ClearedDto, ClearSetAsideDto } from './set-aside.dto.js';

/** The review of a wave: keeping its leads, or deleting them. */
@Injectable()
export class SetAsideService {
  constructor(
    private readonly db: EntityManager,
    private readonly enquiries: EnquiriesService,
    private readonly guideRequests: GuideRequestsService,
    private readonly leads: LeadsService,
    private readonly releases: Releases,
    private readonly turns: Turns,
  ) {}

  keep(ids: number[], actor: Actor, db = this.db): Promise<BulkResultDto> {
    return inTransaction(db, async (tx) => {
      let count = 0;
      for (const id of ids.toSorted((a, b) => a - b))
        if (await this.keepOne(tx, id, actor)) count++;
      return { count };
    });
  }

  keepAll(until: string, actor: Actor): Promise<BulkResultDto> {
    return inTransaction(this.db, async (tx) => this.keep(await this.lock(tx, until), actor, tx));
  }

  clear({ until, keep = [] }: ClearSetAsideDto, actor: Actor): Promise<ClearedDto> {
    return inTransaction(this.db, async (tx) => {
      await prepareToRemove(tx, []);
      const ids = (await this.lock(tx, until)).filter((id) => !keep.includes(id));
      const kept = await this.keep(keep, actor, tx);
      const deleted = await this.leads.removeMany(ids, actor, tx);
      const entry =
        ids[0] && (await tx.findOneBy(DeletedRecord, { kind: 'lead', recordId: ids[0] }));
      return { deleted: deleted.count, kept: kept.count, batchId: entry ? entry.batchId : null };
    });
  }

  /** One that a colleague is answering at this moment is waited for, and then left out. */
  private async lock(tx: EntityManager, until: string) {
    const rows = await tx.query<{ id: number }[]>(
      'SELECT id FROM leads WHERE set_aside_at <= $1 ORDER BY id FOR UPDATE',
      [until],
    );
    return rows.map(({ id }) => id);
  }

  /** Does what their forms would have done, had they not been set aside. */
  private async keepOne(tx: EntityManager, id: number, actor: Actor) {
    const lead = await this.releases.release(tx, id, actor);
    if (lead?.status !== 'new') return lead !== undefined;
    await this.turns.assign(tx, lead);
    const forms = await tx.find(Submission, { where: { leadId: id }, order: { id: 'ASC' } });
    const [enquiry, guide] = ['contact', 'guide'].map((kind) =>
      forms.findLast((form) => form.kind === kind),
    );
    if (enquiry) await this.enquiries.resume(tx, lead, enquiry);
    if (guide) await this.guideRequests.resume(tx, lead, guide);
    return true;
  }
}
