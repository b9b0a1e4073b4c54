import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../Row';
import { hairline } from '../surfaces';
import { TagList } from '../tags/TagList';
import { Passages } from './Passages';
import { RecordName, useFound } from './RecordName';

interface RecordCardProps {
  name: string;
  detail?: ReactNode;
  status: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function RecordCard({ name, detail, status, actions, children }: RecordCardProps) {
  const { passages, tags } = useFound() ?? {};
  return (
    <Card component="article" aria-label={name} sx={{ display: 'flex', flexDirection: 'column' }}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          alignContent: 'start',
          flex: 1,
          gap: 1.25,
          p: 2,
        }}
      >
        <Row sx={{ flexWrap: 'nowrap', justifyContent: 'space-between', alignItems: 'start' }}>
          <RecordName name={name} detail={detail} hasPassages={false} />
          {status}
        </Row>
        <Typography
          variant="body2"
          component="div"
          sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}
        >
          {passages && (
            <div>
              <Passages of={passages} />
            </div>
          )}
          <TagList tags={tags} atMost={5} />
          {children}
        </Typography>
      </Box>
      {actions && (
        <Row
          sx={{
            gap: 0.25,
            px: 1,
            py: 0.75,
            borderTop: hairline,
            '> :last-child': { ml: 'auto' },
            // Three or more labelled buttons fit a narrow card only without their icons.
            '&:has(> :nth-child(4)) > :not(:last-child) svg': { display: 'none' },
          }}
        >
          {actions}
        </Row>
      )}
    </Card>
  );
}
