import { Box, Button } from '@mui/material';
import { CopyCheck, FileDown, FileUp } from 'lucide-react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { apiPathOf } from '../../api/data-provider';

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
  // Three words and the main button would not fit on one line of a phone.
  const label = (word: string) => (
    <Box component="span" sx={{ display: { xs: holdsPeople ? 'none' : 'inline', sm: 'inline' } }}>
      {word}
    </Box>
  );
  const query = new URLSearchParams({
    filter: JSON.stringify({ ...baseFilter, ...(list.filterValues as object) }),
    sort: JSON.stringify([sort.field, sort.order]),
  });
  return (
    <>
      {holdsPeople && total > 0 && (
        <Button component={Link} to={`/${resource}/duplicates`} aria-label="Duplicates">
          <CopyCheck /> {label('Duplicates')}
        </Button>
      )}
      {holdsPeople && (
        <Button component={Link} to={`/${resource}/import`} aria-label="Import">
          <FileUp /> {label('Import')}
        </Button>
      )}
      {total > 0 && (
        <Button
          href={`/api/${apiPathOf(resource)}/export?${query.toString()}`}
          download
          aria-label="Export"
        >
          <FileDown /> {label('Export')}
        </Button>
      )}
    </>
  );
}
