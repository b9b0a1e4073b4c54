import { type Stage, STAGES } from '@firstday/backend/pipeline';
import { type Sort, SORTS } from './run';

export interface Address {
  stage?: Stage;
  at?: number | null;
  sort?: Sort;
}

export function reviewPath(roleId: number, { stage, at, sort }: Address): string {
  const given = Object.entries({ stage, at, sort }).filter(([, value]) => value);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/roles/${roleId}/review?${search}`;
}

export const idIn = (text?: string | null) => (/^\d{1,9}$/.test(text ?? '') ? Number(text) : 0);

export function readAddress(search: string): Address {
  const given = new URLSearchParams(search);
  return {
    stage: STAGES.find((stage) => stage === given.get('stage')),
    at: idIn(given.get('at')),
    sort: (Object.keys(SORTS) as Sort[]).find((sort) => sort === given.get('sort')),
  };
}
