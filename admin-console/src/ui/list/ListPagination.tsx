import { TablePaginationActions, type TablePaginationActionsProps } from '@mui/material';
import { Pagination, type PaginationActionsProps, useListContext } from 'react-admin';

/** The two arrows that a phone gets, in place of react-admin's numbered pages. */
const Arrows = (props: PaginationActionsProps) => (
  <TablePaginationActions {...(props as unknown as TablePaginationActionsProps)} />
);

export function ListPagination() {
  const { perPage, total = 0, hasNextPage } = useListContext();
  if (total <= perPage && !hasNextPage) return null;
  return (
    <nav aria-label="Pages" data-repeatable data-beside-panel>
      <Pagination rowsPerPageOptions={[]} actions={Arrows} />
    </nav>
  );
}
