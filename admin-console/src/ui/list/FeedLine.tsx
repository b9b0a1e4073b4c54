import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../Row';
import { SecondaryText } from '../SecondaryText';
import { hairline } from '../surfaces';

interface FeedLineProps {
  start?: ReactNode;
  title: ReactNode;
  detail: ReactNode;
  problem?: string | null;
  below?: ReactNode;
  children: ReactNode;
}

export function FeedLine({ start, title, detail, problem, below, children }: FeedLineProps) {
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: below ? 'flex-start' : 'center',
        gap: 1,
        px: 2,
        py: 1.5,
        '&:has(details[open])': { alignItems: 'flex-start' },
        '& + &': { borderTop: hairline },
      }}
    >
      {start}
      <Box sx={{ flex: start ? '1 1 220px' : '1 1 300px', minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 500, whiteSpace: 'pre-line' }}>
          {title}
        </Typography>
        <SecondaryText>{detail}</SecondaryText>
        {problem && (
          <Typography variant="body2" color="error">
            {problem}
          </Typography>
        )}
        {below}
      </Box>
      <Row>{children}</Row>
    </Box>
  );
}
