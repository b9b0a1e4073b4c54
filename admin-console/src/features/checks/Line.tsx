import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';

interface LineProps {
  title: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** One entry of a panel: what it is, what can be done with it, and its details below. */
export function Line({ title, actions, children }: LineProps) {
  return (
    <Box sx={{ py: 1, borderTop: hairline, overflowWrap: 'anywhere', ':last-child': { pb: 0 } }}>
      <Row sx={{ justifyContent: 'space-between', rowGap: 0 }}>
        <Row sx={{ flex: '1 1 180px', minWidth: 0, rowGap: 0.25 }}>{title}</Row>
        <Row sx={{ gap: 0.25 }}>{actions}</Row>
      </Row>
      {children}
    </Box>
  );
}
