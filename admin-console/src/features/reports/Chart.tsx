import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';

interface ChartProps {
  title: string;
  about: string;
  /** Said in place of the chart, if there is nothing in it. */
  empty: string | false;
  action?: ReactNode;
  children: ReactNode;
}

export const Chart = ({ title, about, empty, action, children }: ChartProps) => (
  <Panel title={title} action={action}>
    <SecondaryText>{empty || about}</SecondaryText>
    {!empty && <Box sx={{ mt: 1.5 }}>{children}</Box>}
  </Panel>
);
