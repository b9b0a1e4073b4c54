import { useCanAccess } from 'react-admin';

// Access does not depend on the record, so all the rows of a list share one cached check.
const ANY_RECORD = {};

/** Whether the signed-in staff member may do this. It is undefined until that is known. */
export const useCan = (action: string, resource: string): boolean | undefined =>
  useCanAccess({ action, resource, record: ANY_RECORD, staleTime: Infinity }).canAccess;
