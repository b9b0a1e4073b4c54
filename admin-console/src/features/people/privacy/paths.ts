import { API_PATHS } from '../../../api/resources';

/** Those who may ask to see or erase what is held on them. */
export const PERSON_PATHS = {
  leads: API_PATHS.leads,
  candidates: API_PATHS.candidates,
  deleted: API_PATHS.deleted,
  referees: '/api/admin/referees',
} as const;

export type People = keyof typeof PERSON_PATHS;

export const downloadOf = (resource: People, id: number): string =>
  `${PERSON_PATHS[resource]}/${id}/personal-data`;
