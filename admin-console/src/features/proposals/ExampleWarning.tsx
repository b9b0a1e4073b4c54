import type { ProposalDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/states';
import { useGoLiveTasks } from '../settings/GoLive';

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

export function ExampleWarning({ proposal: { warning, status } }: { proposal: ProposalDto }) {
  if (!warning) return null;
  return (
    <Notice severity="warning">
      {warning} Put your own in {SETTINGS}
      {status === 'draft' ? ' before you send it.' : ', then edit and save this proposal.'}
    </Notice>
  );
}
