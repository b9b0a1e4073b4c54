import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { hasAllTags, tagsIn } from '../../core/tags/tags.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { BulkResultDto } from '../../platform/http/bulk.js';
import { notFound } from '../../platform/http/errors.js';
import type { DeleteTagDto, RenameTagDto, TagDto } from './tags.dto.js';

/** Works on a tag wherever it is. History gets one entry, not one for each record. */
@Injectable()
export class TagsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  list({ table }: ImportKind): Promise<TagDto[]> {
    return this.db.query(`SELECT name, count FROM (${tagsIn(table)}) tags ORDER BY key`);
  }

  rename({ table, noun }: ImportKind, input: RenameTagDto, actor: Actor): Promise<BulkResultDto> {
    return inTransaction(this.db, async (tx) => {
      const count = await this.replace(tx, table, input.name, input.newName);
      if (count === 0) throw notFound('tag');
      // Another tag may have had the new name, in a spelling of its own.
      await this.replace(tx, table, input.newName, input.newName);
      await this.events.publish(tx, {
        type: 'tag.renamed',
        actor,
        data: { ...input, noun, count },
      });
      return { count };
    });
  }

  remove(
    { table, noun }: ImportKind,
    { name }: DeleteTagDto,
    actor: Actor,
  ): Promise<BulkResultDto> {
    return inTransaction(this.db, async (tx) => {
      const count = await this.replace(tx, table, name, null);
      if (count > 0)
        await this.events.publish(tx, { type: 'tag.deleted', actor, data: { name, noun, count } });
      return { count };
    });
  }

  /** Returns how many records have the tag. */
  private async replace(tx: EntityManager, table: string, name: string, newName: string | null) {
    const held = await tx.query<{ id: number }[]>(
      `SELECT id FROM ${table} row WHERE ${hasAllTags('ARRAY[$1::text]')} ORDER BY id FOR NO KEY UPDATE`,
      [name],
    );
    const after = `ARRAY(
      SELECT name FROM unnest(row.tags) WITH ORDINALITY old (tag, place),
        LATERAL (SELECT CASE WHEN search_fold(tag) = search_fold($2) THEN $3 ELSE tag END AS name) new
      WHERE name IS NOT NULL GROUP BY name ORDER BY min(place))`;
    await tx.query(
      `UPDATE ${table} row SET tags = ${after}, updated_at = greatest($4, row.updated_at + interval '1 ms')
       WHERE id = ANY($1) AND tags <> ${after}`,
      [held.map(({ id }) => id), name, newName, this.clock.now()],
    );
    return held.length;
  }
}
