import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { DraftScope } from '../form/DraftScope';
import { RecordLink } from '../RecordLink';
import { Row } from '../Row';
import { SecondaryText } from '../SecondaryText';
import { hairline } from '../surfaces';

export interface RelatedLineProps {
  resource: string;
  id: number | null;
  name: string;
  detail: ReactNode;
  /** At the right: a status, or what to do about it. */
  end?: ReactNode;
  start?: ReactNode;
  /** On lines of their own, below. */
  children?: ReactNode;
}

/** One record among a few, in a panel. */
export function RelatedLine({
  resource,
  id,
  name,
  detail,
  start,
  end,
  children,
}: RelatedLineProps) {
  return (
    <Row
      sx={{
        justifyContent: 'space-between',
        rowGap: 0.5,
        py: 1.25,
        borderTop: hairline,
        '&:has(details[open])': { alignItems: 'flex-start' },
        ':last-child': { pb: 0 },
      }}
    >
      {start}
      <Box sx={{ flex: '1 1 220px', minWidth: 0 }}>
        {id === null ? (
          <strong>{name}</strong>
        ) : (
          <RecordLink resource={resource} id={id}>
            {name}
          </RecordLink>
        )}
        <SecondaryText>{detail}</SecondaryText>
      </Box>
      <DraftScope value={`${resource} ${id ?? ''}`}>
        <Row>{end}</Row>
        {children}
      </DraftScope>
    </Row>
  );
}
