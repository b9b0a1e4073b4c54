import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { useGoLiveTasks } from '../settings/useGoLiveTasks';

// In a tab of its own, so that a form being filled in is kept.
export const SETTINGS = (
  <Link
    component={RouterLink}
    to="/settings?tab=business"
    target="_blank"
    color="inherit"
    underline="always"
  >
    Settings
  </Link>
);

/** For what is about to take the agency's details from Settings. */
export function ExampleSettingsWarning() {
  const { data: tasks = [] } = useGoLiveTasks();
  if (!tasks.some(({ area, text }) => area === 'business' && text.includes('example'))) return null;
  return (
    <Notice severity="warning">
      The proposal will give example contact details for your agency, and the client would sign it
      that way. Put your own in {SETTINGS} before you send it.
    </Notice>
  );
}
