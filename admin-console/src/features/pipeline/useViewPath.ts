import type { Stage } from '@firstday/backend/pipeline';
import { useListContext } from 'react-admin';
import { type RolePart, rolePath } from '../roles/paths';
import { useOtherFilters } from './queries';

/** The address of another view of the pipeline, with this one's sort and filters. */
export function useViewPath(roleId: number) {
  const { field, order } = useListContext().sort;
  const others = useOtherFilters();
  return (view: RolePart, stage?: Stage) => {
    const query = new URLSearchParams({
      filter: JSON.stringify({ ...others, stage }),
      sort: field,
      order,
    });
    return `${rolePath(roleId, view)}?${query.toString()}`;
  };
}
