import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { takeLock } from '../../platform/database/locks.js';
import type { BinKind } from '../../shared/bin.js';
import type { Actor } from '../access/actor.js';
import { RecordRegistry } from '../records/record-registry.js';
import { Catalogue } from './catalogue.js';
import { Contents } from './contents.js';
import { copyToBin, type Going } from './copy.js';
import { KIND_TABLES } from './kinds.js';
import { OpenBin } from './open-bin.js';

/** So that no statement nears its time limit. */
export const AT_A_TIME = 500;

export const inParts = <T>(all: T[]): T[][] =>
  Array.from({ length: Math.ceil(all.length / AT_A_TIME) }, (_, at) =>
    all.slice(at * AT_A_TIME, (at + 1) * AT_A_TIME),
  );

/** Keeps a copy of deleted leads, candidates and roles. Its lock comes before any other. */
@Injectable()
export class Bin {
  constructor(
    private readonly clock: Clock,
    private readonly records: RecordRegistry,
  ) {}

  async lock(tx: EntityManager): Promise<Contents> {
    await takeLock(tx, 'bin');
    return new Contents(tx, await Catalogue.read(tx, this.records.all));
  }

  /** Call it first. It returns the function that copies records to the bin and deletes them. */
  async beginDeleting(
    tx: EntityManager,
    kind: BinKind,
    actor: Actor,
  ): Promise<(ids: number[]) => Promise<void>> {
    const contents = await this.lock(tx);
    // Restoring takes a call that was cancelled since this moment to be the deletion's doing.
    const began = this.clock.now();
    const table = KIND_TABLES[kind];
    return async (ids) => {
      const [{ batchId }] = await tx.query<[{ batchId: string }]>(
        `SELECT nextval(pg_get_serial_sequence('deleted_records', 'id')) AS "batchId"`,
      );
      for (const part of inParts(ids)) {
        const roots = await tx.query<Going[]>(
          `INSERT INTO deleted_records (record_id, kind, created_at, deleted_by, batch_id, batch_size)
           SELECT unnest($1::integer[]), $2, $3, $4, $5, $6 RETURNING record_id::text AS key, id AS "entryId"`,
          [part, kind, began, actor.name, batchId, ids.length],
        );
        await copyToBin(tx, contents.catalogue, table, roots);
        await contents.describe(roots.map(({ entryId }) => entryId));
        await tx.query(`DELETE FROM ${table} WHERE id = ANY($1)`, [part]);
      }
    };
  }

  async open(tx: EntityManager): Promise<OpenBin> {
    return new OpenBin(tx, await this.lock(tx));
  }
}
