import { Box, Typography } from '@mui/material';
import { hairline } from '../../ui/surfaces';

/** What each column of the table above counts. */
export function Definitions({ terms }: { terms: ([string, string] | false | undefined)[] }) {
  return (
    <Typography
      component="dl"
      variant="body2"
      color="textSecondary"
      sx={{ columns: '380px 2', columnGap: 4, mt: 1, pt: 1.5, borderTop: hairline }}
    >
      {terms
        .filter((term) => !!term)
        .map(([term, meaning]) => (
          <Box key={term} sx={{ breakInside: 'avoid', pb: 0.5 }}>
            <Box component="dt" sx={{ display: 'inline', fontWeight: 600 }}>
              {term}.
            </Box>{' '}
            <Box component="dd" sx={{ display: 'inline', m: 0 }}>
              {meaning}
            </Box>
          </Box>
        ))}
    </Typography>
  );
}
