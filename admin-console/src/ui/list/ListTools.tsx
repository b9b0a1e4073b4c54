import { Button } from '@mui/material';
import { CopyCheck, FileDown, FileUp } from 'lucide-react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { apiPathOf } from '../../api/resources';
import { useCan } from '../useCan';

/** `holdsPeople` is for a list that can have duplicates. Those and roles can be imported. */
export function ListTools({
  baseFilter,
  holdsPeople,
}: {
  baseFilter?: object;
  holdsPeople?: boolean;
}) {
  const list = useListContext();
  const { resource, sort } = list;
  const hasRows = Boolean(list.data?.length);
  const canMerge = useCan('merge', resource);
  const canImport = useCan('import', resource);
  const canExport = useCan('export', resource) && !['deleted', 'spam'].includes(resource);
  const query = new URLSearchParams({
    filter: JSON.stringify({ ...baseFilter, ...(list.filterValues as object) }),
    sort: JSON.stringify([sort.field, sort.order]),
  });
  return (
    <>
      {holdsPeople && canMerge && hasRows && (
        <Button component={Link} to={`/${resource}/duplicates`}>
          <CopyCheck /> Duplicates
        </Button>
      )}
      {(holdsPeople ?? resource === 'roles') && canImport && (
        <Button component={Link} to={`/${resource}/import`}>
          <FileUp /> Import
        </Button>
      )}
      {canExport && hasRows && (
        <Button href={`${apiPathOf(resource)}/export?${query.toString()}`} download>
          <FileDown /> Export
        </Button>
      )}
    </>
  );
}
