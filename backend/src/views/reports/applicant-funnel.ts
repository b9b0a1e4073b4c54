import type { EntityManager } from 'typeorm';
import { FUNNEL_STAGES, FURTHEST } from '../../modules/applications/pipeline/furthest-stage.js';
import type { ApplicantFunnelDto, ReachedDto } from './business.dto.js';
import type { Period } from './period.js';
import { sum } from './records.js';

/** Anyone can make up a source. */
const MOST_SOURCES = 25;

interface Group {
  source: string;
  /** How many reached each stage. */
  counts: number[];
}

const REACHED = FUNNEL_STAGES.map((_, at) => `count(*) FILTER (WHERE furthest >= ${at})`);

export async function applicantFunnel(
  db: EntityManager,
  { since, until }: Period,
): Promise<ApplicantFunnelDto> {
  const groups = await db.query<Group[]>(
    `SELECT source, ARRAY[${REACHED.join(', ')}]::integer[] AS counts
     FROM (SELECT source, ${FURTHEST} AS furthest FROM applications row
           WHERE is_current AND created_at BETWEEN $1 AND $2 OFFSET 0) applicants
     GROUP BY source ORDER BY count(*) DESC, source`,
    [since, until],
  );
  const cohort = { createdSince: since, createdUntil: until, isCurrent: true };
  const stagesOf = (some: Group[], filter: object): ReachedDto[] =>
    FUNNEL_STAGES.map((stage, at) => ({
      stage,
      count: sum(some, ({ counts }) => counts[at] ?? 0),
      list: 'applications',
      filter: { ...cohort, ...filter, reached: stage },
    }));
  return {
    all: stagesOf(groups, {}),
    sources: groups.slice(0, MOST_SOURCES).map((group) => ({
      source: group.source,
      stages: stagesOf([group], { source: group.source }),
    })),
  };
}
