/** One pass through a stage. Its order is fixed as it starts, so that people do not shift as they are moved. */
import type { Stage } from '@firstday/backend/pipeline';

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

export interface Act {
  id: number;
  from: Stage;
  to: Stage;
}

export interface Run {
  /** Tells it from another pass through the same stage. */
  key: string;
  stage: Stage;
  sort: Sort;
  order: number[];
  /** Null at the end. */
  at: number | null;
  /** Those that stand, oldest first. */
  acts: Act[];
  /** Where this run last put each person that it has moved. */
  placed: Partial<Record<number, Stage>>;
  skipped: number[];
}

/** The people whom the server last listed at the run's stage. */
export type Waiting = Pick<ReadonlySet<number>, 'has'>;

/** Where someone is, unless a colleague has moved them. */
export const expectedStage = ({ placed, stage }: Run, id: number): Stage => placed[id] ?? stage;

const isUndecided = (run: Run, waiting: Waiting, id: number) =>
  id in run.placed ? run.placed[id] === run.stage : waiting.has(id);

export const placeOf = ({ order, at }: Run): number =>
  at === null ? order.length : order.indexOf(at);

/** Who follows a decision. */
export const nextUndecided = (run: Run, waiting: Waiting): number | null =>
  run.order.slice(placeOf(run) + 1).find((id) => isUndecided(run, waiting, id)) ?? null;

/** Skip and Back stop at one's own decisions too, but pass over colleagues'. */
export function neighbours(run: Run, waiting: Waiting) {
  const isStop = (id: number) => id in run.placed || waiting.has(id);
  const place = placeOf(run);
  return {
    before: run.order.slice(0, place).findLast(isStop) ?? null,
    after: run.order.slice(place + 1).find(isStop) ?? null,
  };
}

export const withSkip = (run: Run, id: number): Run =>
  run.skipped.includes(id) ? run : { ...run, skipped: [...run.skipped, id] };

export const stillSkipped = (run: Run, waiting: Waiting): number[] =>
  run.skipped.filter((id) => isUndecided(run, waiting, id));

/** Newcomers join the end. */
export function withArrivals(run: Run, ids: number[]): Run {
  const known = new Set(run.order);
  const arrivals = ids.filter((id) => !known.has(id));
  return arrivals.length > 0 ? { ...run, order: [...run.order, ...arrivals] } : run;
}

export const withAct = (run: Run, act: Act): Run => ({
  ...run,
  acts: [...run.acts, act],
  placed: { ...run.placed, [act.id]: act.to },
});

/** For an act that is undone, or was not saved. */
export const withoutAct = (run: Run, act: Act): Run => ({
  ...run,
  acts: run.acts.filter((one) => one !== act),
  placed: { ...run.placed, [act.id]: act.from },
});

/** How many people the run has left at each other stage. */
export function tally({ placed, stage }: Run): Map<Stage, number> {
  const counts = new Map<Stage, number>();
  for (const to of Object.values(placed))
    if (to && to !== stage) counts.set(to, (counts.get(to) ?? 0) + 1);
  return counts;
}
