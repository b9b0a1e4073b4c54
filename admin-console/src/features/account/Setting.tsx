import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';

interface SettingProps {
  title: string;
  badge?: ReactNode;
  text: string;
  children: ReactNode;
}

/** How something stands, and the buttons that change it. */
export const Setting = ({ title, badge, text, children }: SettingProps) => (
  <Panel title={title} action={badge}>
    <Typography color="textSecondary" sx={{ mb: 1.5 }}>
      {text}
    </Typography>
    <Row>{children}</Row>
  </Panel>
);
