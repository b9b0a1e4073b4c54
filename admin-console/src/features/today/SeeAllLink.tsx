import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useTodayScope } from './scope';

interface SeeAllLinkProps {
  shown: unknown[];
  total: number;
  resource: string;
  filter: object;
  sort: string;
  noun?: string;
}

/** Leads on to the whole list, when there is more of it than fits here. */
export function SeeAllLink({
  shown,
  total,
  resource,
  filter,
  sort,
  noun = resource,
}: SeeAllLinkProps) {
  const { whose } = useTodayScope();
  if (total <= shown.length) return null;
  const query = new URLSearchParams({
    filter: JSON.stringify({ assignedTo: whose, ...filter }),
    sort,
    order: 'ASC',
  });
  return (
    <Link
      component={RouterLink}
      to={`/${resource}?${query.toString()}`}
      sx={{ display: 'block', pt: 1.5 }}
    >
      See all {total.toLocaleString('en-AU')} {noun}
    </Link>
  );
}
