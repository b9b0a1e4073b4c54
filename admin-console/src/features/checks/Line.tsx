import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../../ui/Row';

interface LineProps {
  title: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

const INSET = { my: 0.75, px: 1.5, pt: 0.5, pb: 1, borderRadius: 1, bgcolor: colours.paper };

/** One entry of a part: what it is, what can be done with it, and its details below. */
export function Line({ title, actions, children }: LineProps) {
  return (
    <Box sx={{ ...INSET, overflowWrap: 'anywhere' }}>
      <Row sx={{ justifyContent: 'space-between', alignItems: 'start', flexWrap: 'nowrap' }}>
        <Row sx={{ minWidth: 0, minHeight: 32, py: 0.5, rowGap: 0.25 }}>{title}</Row>
        <Row sx={{ flex: 'none', gap: 0, mr: -1 }}>{actions}</Row>
      </Row>
      {children}
    </Box>
  );
}
