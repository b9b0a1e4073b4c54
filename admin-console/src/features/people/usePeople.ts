import { useResourceContext } from 'react-admin';
import { API_PATHS } from '../../api/resources';

export const PEOPLE_KINDS = {
  leads: { noun: 'lead', list: 'Lead Pipeline' },
  clients: { noun: 'client', list: 'Clients' },
  candidates: { noun: 'candidate', list: 'Candidate Pool' },
};

/** Which of the three kinds of record that can be merged this screen is about. */
export function usePeople() {
  const resource = useResourceContext() as keyof typeof PEOPLE_KINDS;
  const { noun, list } = PEOPLE_KINDS[resource];
  return { resource, noun, path: API_PATHS[resource], back: { to: `/${resource}`, label: list } };
}
