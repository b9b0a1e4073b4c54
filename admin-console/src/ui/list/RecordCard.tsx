import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { hairline } from '../surfaces';
import { Row } from '../Row';
import { Quiet, RecordLink } from '../text';
import { SelectRecord } from './selection';

/** The name of the record in context, as a link to it, over a quieter line. */
export function RecordName({ name, detail }: { name: string; detail?: ReactNode }) {
  const resource = useResourceContext() ?? '';
  const id = useRecordContext<{ id: number }>()?.id ?? 0;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', minWidth: 0 }}>
      <SelectRecord name={name} />
      <Box sx={{ minWidth: 0 }}>
        <span onClick={(event) => event.stopPropagation()}>
          <RecordLink resource={resource} id={id}>
            {name}
          </RecordLink>
        </span>
        <Quiet>{detail}</Quiet>
      </Box>
    </Box>
  );
}

interface RecordCardProps {
  name: string;
  detail?: ReactNode;
  status: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function RecordCard({ name, detail, status, actions, children }: RecordCardProps) {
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
          <RecordName name={name} detail={detail} />
          {status}
        </Row>
        <Typography
          variant="body2"
          component="div"
          sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}
        >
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
