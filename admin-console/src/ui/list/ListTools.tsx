import { Button } from '@mui/material';
import { CopyCheck, FileDown, FileUp } from 'lucide-react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { apiPathOf } from '../../api/resources';

/** `holdsPeople` is for a list that can be imported into, and so can have duplicates. */
export function ListTools({
  baseFilter,
  holdsPeople,
}: {
  baseFilter?: object;
  holdsPeople?: boolean;
}) {
  const list = useListContext();
  const { resource, sort, total = 0 } = list;
  const query = new URLSearchParams({
    filter: JSON.stringify({ ...baseFilter, ...(list.filterValues as object) }),
    sort: JSON.stringify([sort.field, sort.order]),
  });
  return (
    <>
      {holdsPeople && total > 0 && (
        <Button component={Link} to={`/${resource}/duplicates`}>
          <CopyCheck /> Duplicates
        </Button>
      )}
      {holdsPeople && (
        <Button component={Link} to={`/${resource}/import`}>
          <FileUp /> Import
        </Button>
      )}
      {total > 0 && (
        <Button href={`${apiPathOf(resource)}/export?${query.toString()}`} download>
          <FileDown /> Export
        </Button>
      )}
    </>
  );
}
