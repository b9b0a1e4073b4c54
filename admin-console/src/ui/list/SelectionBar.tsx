import { colours } from '@firstday/backend/brand';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../Row';
import { floating } from '../surfaces';

/** Says how many are ticked, and stays in view with what can be done to them. */
export function SelectionBar({ these, children }: { these: string; children: ReactNode }) {
  return (
    <Row
      role="group"
      aria-label="Selection"
      data-beside-panel
      sx={{
        position: 'sticky',
        bottom: 12,
        zIndex: 2,
        px: 2,
        py: 1,
        borderRadius: 1.5,
        bgcolor: colours.primarySoft,
        boxShadow: floating,
      }}
    >
      <Typography role="status" sx={{ fontWeight: 600 }}>
        {these} selected
      </Typography>
      {children}
    </Row>
  );
}
