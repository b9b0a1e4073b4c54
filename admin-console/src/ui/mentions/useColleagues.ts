import type { Colleague } from '@firstday/backend/mentions';
import { useResourceContext } from 'react-admin';
import { levelAllows } from '../../api/access';
import { useActiveStaff } from '../lookups';

/** The team, and which of them may open a kind of record: by default the one on screen. */
export function useColleagues(kind?: string): (Colleague & { name: string })[] {
  const resource = useResourceContext({ resource: kind }) ?? '';
  return useActiveStaff().map((one) => ({
    ...one,
    canOpen: levelAllows(one.role, 'show', resource),
  }));
}
