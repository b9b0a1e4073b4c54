import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/Notice';

export function Failure({ of, reason }: { of: string; reason: string | null }) {
  if (!reason) return null;
  return (
    <Notice severity="error">
      <strong>{of} failed.</strong> {reason}
      <br />
      It is tried again by itself, or now from{' '}
      <Link component={RouterLink} to="/settings?tab=tasks" color="inherit" underline="always">
        Tasks
      </Link>
      .
    </Notice>
  );
}
