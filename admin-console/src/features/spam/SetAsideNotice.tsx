import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { useSetAside } from './useSetAside';

/** For the pipeline, which leaves them out. */
export function SetAsideNotice() {
  const total = useSetAside()?.total;
  if (!total) return null;
  const review = (
    <Button size="small" component={Link} to="/spam">
      Review
    </Button>
  );
  return (
    <Notice severity="warning" action={review}>
      {count(total, 'lead is', 'leads are')} set aside as possible spam. Only a search finds{' '}
      {total === 1 ? 'it' : 'them'} here.
    </Notice>
  );
}
