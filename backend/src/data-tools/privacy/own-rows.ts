/** Finds the rows that each record definition says are a person's own. */
import type { EntityManager } from 'typeorm';
import type { Person } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import type { Mention } from './mention-finder.js';

export interface OwnRows {
  record: RecordDefinition;
  ids: number[];
  /** Those of them that an erasure deletes. */
  deletedIds: number[];
  cleared: { ids: number[]; set: Record<string, unknown> }[];
}

export async function findOwnRows(
  tx: EntityManager,
  records: RecordDefinition[],
  person: Person,
): Promise<OwnRows[]> {
  const all: OwnRows[] = [];
  for (const record of records) {
    const { own, clear = [] } = record.personalData;
    const moreIds = (await own?.findMore?.(tx, person)) ?? [];
    const select = (where: string, stays = 'false') =>
      tx
        .createQueryBuilder()
        .select('row.id', 'id')
        .addSelect(`(${stays})`, 'stays')
        .from(`(SELECT * FROM ${record.table})`, 'row')
        .where(where, { ...person, moreIds })
        .getRawMany<{ id: number; stays: boolean }>();
    const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id).sort((a, b) => a - b);
    const orMore = moreIds.length > 0 ? ' OR row.id = ANY(:moreIds)' : '';
    const rows = own ? await select(`(${own.where})${orMore}`, own.staysWhere) : [];
    const cleared = [];
    for (const { where, set } of clear) cleared.push({ ids: idsOf(await select(where)), set });
    all.push({
      record,
      ids: idsOf(rows),
      deletedIds: idsOf(rows.filter(({ stays }) => !stays)),
      cleared,
    });
  }
  return all;
}

/** Whether a mention is in a row that is deleted, or a column that is overwritten. */
export function goesAnyway(all: OwnRows[], { row, column }: Mention): boolean {
  const own = all.find(({ record }) => record === row.table.record);
  const id = Number(row.key[0]);
  return (
    own !== undefined &&
    (own.deletedIds.includes(id) ||
      own.cleared.some(({ ids, set }) => column.name in set && ids.includes(id)))
  );
}
