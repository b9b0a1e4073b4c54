import type { AlertDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Typography } from '@mui/material';
import { Facts } from '../../ui/record/Facts';

/** What its mail would say, for those who get none. A mention's note is the point, so it is not folded. */
export function AlertFacts({ alert: { alertType, facts } }: { alert: AlertDto }) {
  if (!facts[0]) return null;
  const box = { mt: 0.75, px: 1.25, py: 0.75, maxWidth: 640, borderRadius: 1 };
  if (alertType === 'mention')
    return (
      <Typography sx={{ ...box, bgcolor: colours.accentSoft, whiteSpace: 'pre-wrap' }}>
        {facts[0].value}
      </Typography>
    );
  return (
    <details>
      <Typography
        component="summary"
        variant="body2"
        color="textSecondary"
        sx={{ width: 'fit-content', py: 0.375, cursor: 'pointer' }}
      >
        Details
      </Typography>
      <Box sx={{ ...box, bgcolor: colours.paper }}>
        <Facts facts={facts.map(({ label, value }) => [label, value])} />
      </Box>
    </details>
  );
}
