import { ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { NOT_ALLOWED } from '../../core/access/requires.js';
import { companyOf, DeletedRecord } from '../../core/bin/bin.entities.js';
import { Bin, inParts } from '../../core/bin/bin.service.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { BulkResultDto } from '../../platform/http/bulk.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  alphabetical,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { BIN_KINDS, BIN_PERMISSIONS, MOST_UNFOLDED, RESTORE_DAYS } from '../../shared/bin.js';
import { DAY } from '../../shared/dates.js';
import { can } from '../../shared/permissions.js';
import { type ChosenDeletedDto, type DeletedBatchDto, expiryOf } from './restore.dto.js';

const IS_IN_BULK = `row.batch_size > ${MOST_UNFOLDED}`;

export const DELETED_LIST: ListSpec = {
  name: 'deleted-records',
  sort: [alphabetical('name'), 'kind', alphabetical('deletedBy')],
  filters: {
    kind: byChoice('row.kind', BIN_KINDS),
    recordId: byInteger('row.record_id'),
    batchId: byInteger('row.batch_id'),
    isInBulk: byFlag(IS_IN_BULK),
  },
  search: {
    text: ['row.name', 'row.email', companyOf('row'), 'row.deleted_by'],
    phones: ['row.phone'],
  },
};

export function whereChosen({ ids, batchId }: ChosenDeletedDto): FindOptionsWhere<DeletedRecord> {
  if (batchId && !ids) return { batchId };
  if (ids && !batchId) return { id: In(ids) };
  throw new FieldErrors({ ids: 'Send either ids or a batchId' });
}

/** Reads the bin, and deletes from it for good. */
@Injectable()
export class DeletedRecordsService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** The entries that are still in date, of the kinds that a staff member may open. */
  visibleTo({ level }: StaffActor, tx = this.db) {
    const kinds = BIN_KINDS.filter((kind) => can(level, BIN_PERMISSIONS[kind]));
    if (kinds.length === 0) throw new ForbiddenException(NOT_ALLOWED);
    return tx
      .createQueryBuilder(DeletedRecord, 'row')
      .where('row.kind = ANY(:openKinds) AND row.created_at > :keptSince', {
        openKinds: kinds,
        keptSince: this.clock.in(-RESTORE_DAYS * DAY),
      });
  }

  list(query: ListQuery, staff: StaffActor) {
    return findPage(this.visibleTo(staff), query);
  }

  async batches(staff: StaffActor): Promise<DeletedBatchDto[]> {
    const batches = await this.visibleTo(staff)
      .andWhere(IS_IN_BULK)
      .select('row.batch_id', 'batchId')
      .addSelect('min(row.kind)', 'kind')
      .addSelect('min(row.deleted_by)', 'deletedBy')
      .addSelect('min(row.created_at)', 'createdAt')
      .addSelect('count(*)::integer', 'count')
      .groupBy('row.batch_id')
      .orderBy('row.batch_id', 'DESC')
      .getRawMany<Omit<DeletedBatchDto, 'expiresAt'>>();
    return batches.map((batch) => ({ ...batch, expiresAt: expiryOf(batch) }));
  }

  destroy(chosen: ChosenDeletedDto, actor: StaffActor): Promise<BulkResultDto> {
    return inTransaction(this.db, async (tx) => {
      const contents = await this.bin.lock(tx);
      const entries = await this.visibleTo(actor, tx)
        .select(['row.id', 'row.kind'])
        .andWhere(whereChosen(chosen))
        .getMany();
      for (const part of inParts(entries)) await contents.destroy(part.map(({ id }) => id));
      for (const kind of BIN_KINDS) {
        const count = entries.filter((entry) => entry.kind === kind).length;
        if (count > 0)
          await this.events.publish(tx, { type: 'bin.emptied', actor, data: { kind, count } });
      }
      return { count: entries.length };
    });
  }

  /** A client's roles go for good with it, including those in the bin, and so do their applications. */
  @OnEvent('client.deleted')
  async dropWithClient(tx: EntityManager, { subject }: DomainEvent<'client.deleted'>) {
    const contents = await this.bin.lock(tx);
    const applying = await tx.query<{ id: number }[]>(
      `SELECT DISTINCT entry_id AS id FROM deleted_rows WHERE table_name = 'applications'
         AND NOT EXISTS (SELECT FROM job_roles WHERE id = (data ->> 'job_role_id')::integer)`,
    );
    const own = await contents.entriesReferringTo('client_companies', subject ? [subject.id] : []);
    for (const part of inParts([...own, ...applying.map(({ id }) => id)]))
      await contents.tidy(part);
  }
}
