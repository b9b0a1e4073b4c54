import { count } from '@firstday/backend/text';
import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { rolePath } from '../roles/paths';
import { useRoleAnswers } from './useRoleAnswers';

/** How long a toast with an offer stays. Today makes the same offer afterwards. */
export const OFFER_SHOWN_FOR = 10_000;

/** For the toast of an act that ends a role, which may be far from its pipeline. */
export function AnswerOffer({ jobRoleId }: { jobRoleId: number }) {
  const total = useRoleAnswers(jobRoleId)?.remaining.length;
  if (!total) return null;
  return (
    <Box>
      <Link
        underline="always"
        component={RouterLink}
        to={rolePath(jobRoleId)}
        sx={{ pointerEvents: 'auto' }}
      >
        Answer the{' '}
        {total === 1 ? 'person who remains' : `${count(total, 'person', 'people')} who remain`}
      </Link>
    </Box>
  );
}
