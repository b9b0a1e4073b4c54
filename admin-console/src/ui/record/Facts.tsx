import { styled } from '@mui/material';
import type { ReactNode } from 'react';

const List = styled('dl')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gridTemplateColumns: '112px minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: 8,
  margin: 0,
  '& > div': { display: 'contents' },
  '& > div > dt': { color: theme.palette.text.secondary },
  '& > div > dd': { margin: 0, whiteSpace: 'pre-line' },
}));

/** Labelled values. Those with nothing in them are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <List>
      {facts.map(
        ([label, value]) =>
          (value || value === 0) && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </List>
  );
}
