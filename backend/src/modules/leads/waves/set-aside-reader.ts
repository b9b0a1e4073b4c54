import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { present } from '../../../platform/http/dto.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import type { ListSpec } from '../../../platform/listing/list-spec.js';
import { findAllIds, Page } from '../../../platform/listing/page.js';
import { Lead } from '../lead.entity.js';
import { LEAD_LIST } from '../leads.list.js';
import { WAVE_WINDOW } from './form-rate.js';
import { SetAsideLeadDto, type SetAsideSummaryDto } from './set-aside.dto.js';

export const SET_ASIDE_LIST: ListSpec = {
  name: 'set-aside',
  sort: [],
  filters: {},
  search: LEAD_LIST.search,
};

const MOST_UNUSUAL = 20;

const isShared = (value: string) => `${value} <> '' AND count(*) OVER (PARTITION BY ${value}) >= 3`;

/** Messages are compared by their letters, as spam often differs only in a number. */
const WITH_SIGNS = `
  SELECT lead.id, lead.created_at AS "createdAt", lead.updated_at AS "updatedAt",
    full_name AS "fullName", email, phone, company_name AS "companyName", form.message,
    array_remove(ARRAY[
      CASE WHEN ${isShared('sender_hash')} THEN 'sender' END,
      CASE WHEN ${isShared(`translate(form.message, '0123456789', '')`)} THEN 'message' END,
      CASE WHEN ${isShared('phone')} THEN 'phone' END,
      CASE WHEN form.count >= 3 THEN 'repeats' END,
      CASE WHEN concat(full_name, ' ', form.message) ~* 'https?://' THEN 'link' END], NULL) AS signs
  FROM leads lead, LATERAL (
    SELECT count(*), (array_agg(left(answers ->> 'message', 300) ORDER BY id))[1] AS message
    FROM submissions WHERE lead_id = lead.id) form
  WHERE set_aside_at IS NOT NULL`;

/** Reads the leads that are set aside, with the signs that tell spam from a person caught up in it. */
@Injectable()
export class SetAsideReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Those with the fewest signs come first, and then the list's own order. */
  async list(query: ListQuery): Promise<Page<SetAsideLeadDto>> {
    const setAside = this.db.createQueryBuilder(Lead, 'row').where('row.set_aside_at IS NOT NULL');
    const ids = await findAllIds(setAside, query);
    const rows = await this.db.query<SetAsideLeadDto[]>(
      `SELECT lead.* FROM (${WITH_SIGNS}) lead
       JOIN unnest($1::integer[]) WITH ORDINALITY listed (id, place) USING (id)
       ORDER BY cardinality(signs), place OFFSET $2 LIMIT $3`,
      [ids, query.offset, query.limit],
    );
    return new Page(rows, ids.length, query.offset);
  }

  async summary(db = this.db): Promise<SetAsideSummaryDto> {
    const [{ total, latestAt }] = await db.query<[{ total: number; latestAt: Date | null }]>(
      `SELECT count(*)::integer AS total, max(set_aside_at) AS "latestAt"
       FROM leads WHERE set_aside_at IS NOT NULL`,
    );
    if (!latestAt) return { total, latestAt, unusual: [], unusualTotal: 0, isArriving: false };
    const rows = await db.query<(SetAsideLeadDto & { among: number })[]>(
      `SELECT *, (count(*) OVER ())::integer AS among FROM (${WITH_SIGNS}) lead
       WHERE signs = '{}' ORDER BY id LIMIT ${MOST_UNUSUAL}`,
    );
    const unusualTotal = rows[0]?.among ?? 0;
    return {
      total,
      latestAt,
      unusual: unusualTotal > MOST_UNUSUAL ? [] : rows.map((row) => present(SetAsideLeadDto, row)),
      unusualTotal,
      isArriving: latestAt > this.clock.in(-WAVE_WINDOW),
    };
  }
}
