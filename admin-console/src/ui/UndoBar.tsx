import { colours } from '@firstday/backend/brand';
import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { floating } from './surfaces';

/** At the foot of the window, where a toast does not take its place. */
export const UndoBars = ({ children }: { children: ReactNode }) => (
  <Stack
    spacing={1}
    sx={{
      position: 'fixed',
      zIndex: 'snackbar',
      bottom: 16,
      left: '50%',
      width: 'min(440px, 100% - 24px)',
      transform: 'translateX(-50%)',
    }}
  >
    {children}
  </Stack>
);

export function UndoBar({ children, onUndo }: { children: ReactNode; onUndo: () => void }) {
  return (
    <Box
      role="status"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        py: 0.75,
        pr: 1,
        pl: 2,
        borderRadius: 1.5,
        bgcolor: 'primary.main',
        color: colours.surface,
        boxShadow: floating,
      }}
    >
      <Box sx={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
        {children}
      </Box>
      <Button variant="contained" color="secondary" size="small" onClick={onUndo}>
        Undo
      </Button>
    </Box>
  );
}
