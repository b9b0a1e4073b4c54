import { API_PATHS } from '../../../api/resources';

/** Those who may ask to see or erase what is held on them. */
export const PERSON_PATHS = {
  leads: API_PATHS.leads,
  candidates: API_PATHS.candidates,
  contacts: API_PATHS.clients,
  deleted: API_PATHS.deleted,
  referees: '/api/admin/referees',
} as const;

export type People = keyof typeof PERSON_PATHS;

/** A contact is named by their client's id and their own address. */
export const downloadOf = (resource: People, id: number, contact?: string): string =>
  `${PERSON_PATHS[resource]}/${id}/personal-data${contact ? `?email=${encodeURIComponent(contact)}` : ''}`;
