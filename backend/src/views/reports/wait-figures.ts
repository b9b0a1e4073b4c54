/** How long things took, for those that ended in the period. */
import type { EntityManager } from 'typeorm';
import { FIRST_REPLY } from '../../modules/leads/funnel.js';
import { TO_HIRE } from '../../modules/placements/placement-reader.js';
import { TO_SIGNATURE } from '../../modules/proposals/proposals.list.js';
import { bandOf, hoursOf, type Wait } from '../../platform/listing/waits.js';
import type { Period } from './period.js';
import type { FigureDto, WaitDto } from './report.dto.js';

interface Measure {
  list: FigureDto['list'];
  wait: Wait;
  where?: string;
  /** The list's filter for the same records. */
  filter: (period: Period, band: number) => FigureDto['filter'];
}

export const MEASURES = {
  toFirstReply: {
    list: 'leads',
    wait: FIRST_REPLY,
    filter: ({ since, until }, replyBand) => ({
      repliedSince: since,
      repliedUntil: until,
      replyBand,
    }),
  },
  toSignature: {
    list: 'proposals',
    wait: TO_SIGNATURE,
    filter: ({ since, until }, signingBand) => ({
      signedSince: since,
      signedUntil: until,
      archived: [true, false],
      signingBand,
    }),
  },
  toHire: {
    list: 'placements',
    wait: TO_HIRE,
    where: 'withdrawn_at IS NULL AND replaces_id IS NULL',
    filter: ({ since, until }, hiringBand) => ({
      createdSince: since,
      createdUntil: until,
      status: ['confirmed', 'claimed'],
      isReplacement: false,
      hiringBand,
    }),
  },
} satisfies Record<string, Measure>;

export async function waitFigures(
  db: EntityManager,
  period: Period,
  { list, wait, where = 'true', filter }: Measure,
): Promise<WaitDto> {
  const edges = [...wait.edges, null];
  const counts = edges.map((_, band) => `count(*) FILTER (WHERE band = ${band})`);
  const [found] = await db.query<[{ medianHours: number | null; counts: number[] }]>(
    `SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY hours) AS "medianHours",
            ARRAY[${counts.join(', ')}]::integer[] AS counts
     FROM (SELECT hours, ${bandOf(wait, 'hours')} AS band FROM (
       SELECT ${hoursOf(wait)} AS hours FROM ${list} row
       WHERE ${wait.to} BETWEEN $1 AND $2 AND ${where} OFFSET 0) waits OFFSET 0) banded`,
    [period.since, period.until],
  );
  return {
    medianHours: found.medianHours === null ? null : Math.round(found.medianHours * 100) / 100,
    bands: edges.map((underHours, band) => ({
      underHours,
      count: found.counts[band] ?? 0,
      list,
      filter: filter(period, band),
    })),
  };
}
