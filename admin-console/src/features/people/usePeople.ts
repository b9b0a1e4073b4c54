import { useResourceContext } from 'react-admin';
import { API_PATHS } from '../../api/resources';

const KINDS = {
  leads: { noun: 'lead', list: 'Lead Pipeline' },
  clients: { noun: 'client', list: 'Clients' },
  candidates: { noun: 'candidate', list: 'Candidate Pool' },
};

/** Which of the three kinds of record that can be imported and merged this screen is about. */
export function usePeople() {
  const resource = useResourceContext() as keyof typeof KINDS;
  const { noun, list } = KINDS[resource];
  return { resource, noun, path: API_PATHS[resource], back: { to: `/${resource}`, label: list } };
}
