import { useResourceContext } from 'react-admin';
import { PEOPLE_KINDS } from '../usePeople';

const KINDS = { ...PEOPLE_KINDS, roles: { noun: 'role', list: 'Live Roles' } };

/** Which kind of record this screen imports. */
export function useImported() {
  const resource = useResourceContext() as keyof typeof KINDS;
  const { noun, list } = KINDS[resource];
  return { resource, noun, back: { to: `/${resource}`, label: list } };
}
