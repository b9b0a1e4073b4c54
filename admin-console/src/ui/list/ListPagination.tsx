import { IconButton } from '@mui/material';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useListContext } from 'react-admin';
import { Row } from '../Row';
import { SecondaryText } from '../SecondaryText';

const figure = (value: number) => value.toLocaleString('en-AU');

export function ListPagination() {
  const { page, perPage, total = 0, setPage } = useListContext();
  if (total <= perPage) return null;
  const last = Math.min(page * perPage, total);
  return (
    <Row role="navigation" aria-label="Pages" data-repeatable sx={{ justifyContent: 'end' }}>
      <SecondaryText>{`${figure((page - 1) * perPage + 1)}–${figure(last)} of ${figure(total)}`}</SecondaryText>
      <IconButton
        aria-label="Previous page"
        disabled={page === 1}
        onClick={() => setPage(page - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        aria-label="Next page"
        disabled={last === total}
        onClick={() => setPage(page + 1)}
      >
        <ChevronRight />
      </IconButton>
    </Row>
  );
}
