import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';

export const BackToSignIn = () => (
  <Link component={RouterLink} to="/login" underline="always">
    Back to sign in
  </Link>
);
