import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { ExportColumn } from '../../core/records/export-columns.js';
import type { ExportedRecord } from '../../core/records/record-definition.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { BYTE_ORDER_MARK, toCsv } from '../../platform/files/cells.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findAllIds } from '../../platform/listing/page.js';
import { calendarDate } from '../../shared/dates.js';

const BATCH = 1_000;

type Rows = SelectQueryBuilder<ObjectLiteral>;

@Injectable()
export class ExportsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  /** Which rows, and their order, are settled first. No connection is held while a slow reader reads. */
  async csv(
    { export: { name, columns } }: ExportedRecord,
    rows: Rows,
    query: ListQuery,
    actor: Actor,
  ): Promise<StreamableFile> {
    const { timeZone } = await this.settings.get('business');
    const ids = await findAllIds(rows, query);

    await this.events.publish(this.db, {
      type: 'list.exported',
      actor,
      data: { list: name, rows: ids.length },
    });

    const stream = Readable.from(lines(rows.setParameter('zone', timeZone), columns, ids), {
      objectMode: false,
    });
    const file = new StreamableFile(stream, {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${name}-${calendarDate(this.clock.now(), timeZone)}.csv"`,
    });
    // Broken off, so that half a file cannot pass for a whole one.
    return file.setErrorHandler((_, response) => (response as unknown as Readable).destroy());
  }
}

async function* lines(rows: Rows, columns: ExportColumn[], ids: number[]) {
  yield BYTE_ORDER_MARK + toCsv([columns.map(({ heading }) => heading)]);
  for (let at = 0; at < ids.length; at += BATCH) {
    const batch = ids.slice(at, at + BATCH);
    const found = await rows
      .clone()
      .select('row.id', 'id')
      .addSelect(`json_build_array(${columns.map(({ sql }) => sql).join(', ')})`, 'values')
      .where('row.id = ANY(:batch)', { batch })
      .getRawMany<{ id: number; values: unknown[] }>();
    const byId = new Map(found.map(({ id, values }) => [id, values]));
    const cellsOf = (values: unknown[]) =>
      columns.map(({ write }, column) =>
        values[column] === null ? '' : write(values[column] as never),
      );
    yield toCsv(
      batch
        .map((id) => byId.get(id))
        .filter((values) => values !== undefined)
        .map(cellsOf),
    );
  }
}
