import { type Stage, STAGES } from '@firstday/backend/pipeline';
import type { Sort } from './run';

export interface Address {
  stage?: Stage;
  at?: number | null;
  sort?: Sort;
}

export const BEST_FIRST: Sort = { field: 'score', order: 'DESC' };

export const SORTS: Record<string, Sort> = {
  'Best score first': BEST_FIRST,
  'Oldest first': { field: 'createdAt', order: 'ASC' },
  'Newest first': { field: 'createdAt', order: 'DESC' },
  'Longest waiting': { field: 'stageChangedAt', order: 'ASC' },
  'Next to ring': { field: 'lastAttemptAt', order: 'ASC' },
  'By name': { field: 'fullName', order: 'ASC' },
};

const FIELDS = ['score', 'fullName', 'createdAt', 'stageChangedAt', 'lastAttemptAt', 'source'];

const usualOrder = (field: string) => (field === 'score' ? 'DESC' : 'ASC');

export function reviewPath(roleId: number, { stage, at, sort }: Address): string {
  const order = sort && sort.order !== usualOrder(sort.field) && sort.order;
  const given = Object.entries({ stage, at, sort: sort?.field, order }).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return `/roles/${roleId}/review?${new URLSearchParams(given).toString()}`;
}

export const idIn = (text?: string | null) => (/^\d{1,9}$/.test(text ?? '') ? Number(text) : 0);

/** What makes no sense is left out. */
export function readAddress(search: string): Address {
  const given = new URLSearchParams(search);
  const field = FIELDS.find((one) => one === given.get('sort'));
  const order = (['ASC', 'DESC'] as const).find((one) => one === given.get('order'));
  return {
    stage: STAGES.find((stage) => stage === given.get('stage')),
    at: idIn(given.get('at')),
    sort: field ? { field, order: order ?? usualOrder(field) } : undefined,
  };
}
