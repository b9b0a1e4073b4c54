import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';

export const QUIET = { size: 'small', variant: 'text' } as const;

interface PartProps {
  title: string;
  /** Said beside the title, so that a part with nothing in it takes one line. */
  empty: string | false;
  actions: ReactNode;
  children: ReactNode;
}

/** One kind of check, with the ways to add to it. */
export function Part({ title, empty, actions, children }: PartProps) {
  return (
    <Box
      component="section"
      aria-label={title}
      sx={{ py: 0.75, borderTop: hairline, ':last-child': { pb: 0, mb: -0.75 } }}
    >
      <Row sx={{ justifyContent: 'space-between', rowGap: 0 }}>
        <Row sx={{ alignItems: 'baseline', py: 0.5 }}>
          <Typography component="h3" variant="body2" sx={{ fontWeight: 600 }}>
            {title}
          </Typography>
          {empty && <SecondaryText>{empty}</SecondaryText>}
        </Row>
        <Row sx={{ gap: 0, mx: -1 }}>{actions}</Row>
      </Row>
      {children}
    </Box>
  );
}
