import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useSettingsGaps } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { useCan } from '../../ui/useCan';

// In a tab of its own, so that a form being filled in is kept.
const SETTINGS = (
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

/** The start of a sentence that says how to replace the example details. */
export const PutYourOwn = () =>
  useCan('edit', 'settings') ? (
    <>Put your own in {SETTINGS}</>
  ) : (
    'Ask an admin to put your own in Settings'
  );

/** For what is about to take the agency's details from Settings. */
export function ExampleSettingsWarning() {
  if (!useSettingsGaps()?.hasExampleContact) return null;
  return (
    <Notice severity="warning">
      The proposal will give example contact details for your agency, and the client would sign it
      that way. <PutYourOwn /> before you send it.
    </Notice>
  );
}
