import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { PHONE_KEY_MIN } from '../../core/records/phones.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { DistinctPair } from './distinct-pair.entity.js';
import type { DuplicateDto } from './merge.dto.js';

export const MOST_SUGGESTED = 100;

const keysOf = ({ nameColumn }: RecordKind, row: string) => ({
  name: `name_key(${row}.${nameColumn})`,
  phone: `search_phone(${row}.phone)`,
});

/** Pairs of records, the older first, whose addresses differ only in spelling. */
const sameAddressIn = ({ table }: RecordKind) => `
  WITH spelling AS (SELECT stored, clean FROM old_spellings UNION SELECT clean, clean FROM old_spellings),
  spelt AS (SELECT row.id, stored, clean FROM spelling JOIN ${table} row ON row.email = stored)
  SELECT one.id AS older, two.id AS newer FROM spelt one JOIN spelt two USING (clean)
  WHERE one.id < two.id AND one.stored <> two.stored`;

/** Whether staff have yet to say that two records are not the same. `$1` is their kind. */
const isOpen = (one: string, two: string) =>
  `NOT EXISTS (SELECT FROM distinct_pairs known WHERE known.kind = $1
     AND known.first_id = least(${one}, ${two}) AND known.second_id = greatest(${one}, ${two}))`;

/** Suggests records that share a name, or a phone number or an address in different spellings. */
@Injectable()
export class DuplicatesService {
  constructor(private readonly db: EntityManager) {}

  /**
   * Each is paired only with the one before it, or a hundred namesakes would be 4,950 pairs. Where
   * staff have ruled that one out, the nearest that they have not takes its place.
   */
  all(kind: RecordKind): Promise<DuplicateDto[]> {
    const neighbours = (key: string, isUsable: string) =>
      `SELECT lag(id) OVER (PARTITION BY ${key} ORDER BY id) AS first_id, id AS second_id,
              name = lag(name) OVER (PARTITION BY ${key} ORDER BY id) AS has_same_name,
              phone = lag(phone) OVER (PARTITION BY ${key} ORDER BY id) AS has_same_phone
       FROM keyed WHERE ${isUsable}`;
    const [own, other] = [keysOf(kind, 'row'), keysOf(kind, 'other')];
    const { name, phone } = own;
    const nextNearest = (key: keyof typeof own, isUsable: string) =>
      `SELECT nearest.id, row.id, nearest.name = ${name}, nearest.phone = ${phone}
       FROM ${kind.table} row, LATERAL (
         SELECT other.id, ${other.name} AS name, ${other.phone} AS phone FROM (
           SELECT * FROM ${kind.table} other WHERE ${other[key]} = ${own[key]} OFFSET 0) other
         WHERE other.id < row.id AND ${isOpen('other.id', 'row.id')}
         ORDER BY other.id DESC LIMIT 1) nearest
       WHERE row.id IN (SELECT second_id FROM distinct_pairs WHERE kind = $1) AND ${isUsable}`;
    return this.describe(
      kind,
      `WITH keyed AS MATERIALIZED (SELECT id, ${name} COLLATE "C" AS name, ${phone} COLLATE "C" AS phone FROM ${kind.table} row)
       ${neighbours('phone', `length(phone) >= ${PHONE_KEY_MIN}`)} UNION ${neighbours('name', `name <> ''`)}
       UNION ${nextNearest('phone', `length(${phone}) >= ${PHONE_KEY_MIN}`)} UNION ${nextNearest('name', `${name} <> ''`)}`,
    );
  }

  of(kind: RecordKind, id: number): Promise<DuplicateDto[]> {
    const [own, other] = [keysOf(kind, 'own'), keysOf(kind, 'other')];
    const sameName = `${other.name} = ${own.name}`;
    const samePhone = `${other.phone} = ${own.phone} AND length(${own.phone}) >= ${PHONE_KEY_MIN}`;
    return this.describe(
      kind,
      `SELECT own.id AS first_id, other.id AS second_id, ${sameName} AS has_same_name, ${samePhone} AS has_same_phone
       FROM ${kind.table} own JOIN ${kind.table} other ON other.id <> own.id AND (${sameName} OR (${samePhone}))
       WHERE own.id = $2`,
      id,
    );
  }

  async markDistinct({ noun }: RecordKind, ...ids: [number, number]): Promise<void> {
    const pair = { kind: noun, firstId: Math.min(...ids), secondId: Math.max(...ids) };
    await this.db
      .createQueryBuilder()
      .insert()
      .into(DistinctPair)
      .values(pair)
      .orIgnore()
      .execute();
  }

  /** The likeliest first: the address, both name and phone, the phone, then the name. */
  private describe(kind: RecordKind, pairs: string, ...ids: number[]) {
    const { noun, table, nameColumn } = kind;
    const [one, two] = [keysOf(kind, 'one'), keysOf(kind, 'two')];
    const isAsked = ids.length > 0 ? 'one.id = $2' : 'one.id = older';
    const record = (id: string) =>
      `(SELECT json_build_object('id', id, 'name', ${nameColumn}, 'email', email, 'phone', phone) FROM ${table} WHERE id = ${id})`;
    return this.db.query<DuplicateDto[]>(
      `SELECT ${record('first_id')} AS first, ${record('second_id')} AS second, "hasSameName", "hasSamePhone", "hasSameEmail"
       FROM (
         SELECT first_id, second_id, bool_or(has_same_name) AS "hasSameName",
           bool_or(has_same_phone) IS TRUE AS "hasSamePhone", bool_or(has_same_email) AS "hasSameEmail"
         FROM (
           SELECT *, false AS has_same_email FROM (${pairs}) alike
           UNION ALL SELECT one.id, two.id, ${one.name} = ${two.name}, ${one.phone} = ${two.phone} AND length(${one.phone}) >= ${PHONE_KEY_MIN}, true
           FROM (${sameAddressIn(kind)}) same JOIN ${table} one ON one.id IN (older, newer) AND ${isAsked}
           JOIN ${table} two ON two.id = older + newer - one.id) pair
         WHERE first_id IS NOT NULL AND ${isOpen('pair.first_id', 'pair.second_id')}
         GROUP BY 1, 2 ORDER BY 5 DESC, 4 DESC, 3 DESC, second_id DESC LIMIT ${MOST_SUGGESTED}) likeliest`,
      [noun, ...ids],
    );
  }
}
