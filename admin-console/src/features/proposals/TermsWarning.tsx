import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useSettingsGaps } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { useCan } from '../../ui/useCan';

/** For what is about to take its terms from Settings. */
export function TermsWarning() {
  const canSet = useCan('edit', 'settings');
  if (!useSettingsGaps()?.termsWarnings) return null;
  return (
    <Notice severity="warning">
      Your terms’ wording does not follow the payment time, guarantee length or validity in
      Settings.{' '}
      {canSet ? (
        <Link
          component={RouterLink}
          to="/settings?tab=proposals"
          target="_blank"
          color="inherit"
          underline="always"
        >
          Check the terms
        </Link>
      ) : (
        'Ask an admin to check the terms.'
      )}
    </Notice>
  );
}
