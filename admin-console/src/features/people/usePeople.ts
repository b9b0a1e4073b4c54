import { useResourceContext } from 'react-admin';
import { apiPathOf } from '../../api/data-provider';

const KINDS = {
  leads: { noun: 'lead', list: 'Lead Pipeline' },
  clients: { noun: 'client', list: 'Clients' },
  candidates: { noun: 'candidate', list: 'Candidate Pool' },
};

/** Which of the three kinds of record that can be imported and merged this screen is about. */
export function usePeople() {
  const resource = useResourceContext() as keyof typeof KINDS;
  const { noun, list } = KINDS[resource];
  return { resource, noun, path: apiPathOf(resource), back: { to: `/${resource}`, label: list } };
}
