import { formatMoneyExact } from '@firstday/backend/money';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';

export interface LedgerLineProps {
  name: string;
  details: (string | null | false)[];
  /** What it adds to the balance. */
  cents: number;
  /** Why it no longer counts. */
  struck?: string;
  actions?: ReactNode;
}

export const LedgerLine = ({ name, details, cents, struck, actions }: LedgerLineProps) => (
  <Box component="li" sx={{ display: 'flex', gap: 1.5, py: 1.25, borderTop: hairline }}>
    <Row sx={{ flex: 1, minWidth: 0, rowGap: 0, alignItems: 'start' }}>
      <Box sx={{ flex: '1 1 260px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <strong>{name}</strong> {struck && <Tag>{struck}</Tag>}
        <SecondaryText>{details.filter(Boolean).join(' · ')}</SecondaryText>
      </Box>
      <Row sx={{ gap: 0, mx: -1, mt: { sm: -0.5 } }}>{actions}</Row>
    </Row>
    <Box
      component={struck ? 's' : 'span'}
      sx={{
        minWidth: 92,
        textAlign: 'right',
        whiteSpace: 'nowrap',
        fontVariantNumeric: 'tabular-nums',
        color: struck && 'text.secondary',
      }}
    >
      {formatMoneyExact(cents)}
    </Box>
  </Box>
);
