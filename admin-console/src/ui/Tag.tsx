import { type Tone, tones } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export const tagStyle = (tone: Tone) => ({
  borderRadius: 4,
  bgcolor: tones[tone].fill,
  color: tones[tone].ink,
  fontSize: '0.75rem',
  fontWeight: 600,
  lineHeight: '22px',
});

export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <Box
      component="span"
      sx={{
        ...tagStyle(tone),
        display: 'inline-block',
        flex: 'none',
        maxWidth: '100%',
        px: 1,
        overflow: 'hidden',
        textOverflow: 'ellipsis',
        whiteSpace: 'nowrap',
        verticalAlign: 'middle',
      }}
    >
      {children}
    </Box>
  );
}
