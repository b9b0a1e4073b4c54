/** Groups mentions by the record that they show on, so that a note and its copies are one choice. */
import type { EntityManager } from 'typeorm';
import { ACTIVITY_RECORD } from '../../core/activity/activity.record.js';
import type { Person } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import type { Mention } from './mention-finder.js';
import type { ScannedRow } from './scan.js';

export interface Place {
  /** Such as `lead:42`, or `settings:site` for a row that is on no record's page. */
  key: string;
  noun: string;
  title: string | null;
  /** It belongs to one of the person's own clients, so a name in it is very likely theirs. */
  isNear: boolean;
  /** It is in the bin, so little is lost if a name in it is someone else's after all. */
  isDeleted?: boolean;
  mentions: Mention[];
}

interface Page {
  id: number;
  title: string;
  clientId: number | null;
  isDeleted: boolean;
}

export const keyOfRow = (table: string, key: (string | number)[]): string =>
  [table, ...key].join(':');

function titleIn({ table, values }: ScannedRow) {
  const at = table.columns.findIndex(({ name }) => name === table.record.personalData.titleColumn);
  return (values[at] as string | undefined) ?? null;
}

export async function placesOf(
  db: EntityManager,
  records: RecordDefinition[],
  { clientIds }: Person,
  mentions: Mention[],
): Promise<Place[]> {
  const places = new Map<string, Place>();
  for (const mention of mentions) {
    const { partOf, table, key: rowKey } = mention.row;
    const key = partOf ?? keyOfRow(table.record.table, rowKey);
    // History that is about no record is such as "Deleted the lead Jo Citizen".
    const isNear = !partOf && table.record === ACTIVITY_RECORD;
    const place = places.get(key) ?? {
      key,
      noun: table.record.noun,
      title: titleIn(mention.row),
      isNear,
      mentions: [],
    };
    place.mentions.push(mention);
    places.set(key, place);
  }
  for (const { table, noun, page } of records) {
    if (!page) continue;
    const ids = [...places.keys()]
      .filter((key) => key.startsWith(`${page.type}:`))
      .map((key) => key.split(':')[1]);
    if (ids.length === 0) continue;
    const pages = await db.query<Page[]>(
      `SELECT row.id, ${page.title} AS title, ${page.clientId ?? 'NULL'} AS "clientId",
         row.tableoid <> '${table}'::regclass AS "isDeleted" FROM ${table} row WHERE row.id = ANY($1)`,
      [ids],
    );
    for (const { id, title, clientId, isDeleted } of pages) {
      const isNear = clientId !== null && clientIds.includes(clientId);
      Object.assign(places.get(`${page.type}:${id}`) ?? {}, { noun, title, isNear, isDeleted });
    }
  }
  return [...places.values()];
}

export const namesIn = ({ mentions }: Place) =>
  mentions.filter(({ name, isKept }) => name && !isKept);

/** The place is itself called by that name, so it may be a namesake's. */
export const isNamesake = (place: Place) =>
  namesIn(place).some(({ column }) => column.content === 'name');
