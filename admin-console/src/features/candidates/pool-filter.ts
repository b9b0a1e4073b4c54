import { LIMITS } from '@firstday/backend/limits';
import { formatSalary } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';

export interface PoolFilter {
  skills?: string[];
  near?: string | null;
  withinKm?: number | null;
  minYears?: number | null;
  maxYears?: number | null;
  minSalary?: number | null;
  maxSalary?: number | null;
}

const isSet = (value?: number | null): value is number => typeof value === 'number';

/** Each filter in words, with the change that takes it away. */
export function describe(filter: PoolFilter): [label: string, without: PoolFilter][] {
  const { skills = [], near, withinKm, minYears, maxYears, minSalary, maxSalary } = filter;
  const place = /^[A-Z]{2,3}$/.test(near ?? '')
    ? 'In'
    : `Within ${withinKm ?? LIMITS.nearKmDefault} km of`;
  const labels: ([string, PoolFilter] | false)[] = [
    ...skills.map((skill): [string, PoolFilter] => [
      skill,
      { skills: skills.filter((other) => other !== skill) },
    ]),
    Boolean(near) && [`${place} ${near ?? ''}`, { near: null, withinKm: null }],
    isSet(minYears) && [`At least ${count(minYears, 'year')}`, { minYears: null }],
    isSet(maxYears) && [`At most ${count(maxYears, 'year')}`, { maxYears: null }],
    isSet(minSalary) && [`Expects at least ${formatSalary(minSalary)}`, { minSalary: null }],
    isSet(maxSalary) && [`Expects at most ${formatSalary(maxSalary)}`, { maxSalary: null }],
  ];
  return labels.filter((label) => label !== false);
}
