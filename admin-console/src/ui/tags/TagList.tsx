import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../Row';
import { hairline } from '../surfaces';

/** Square and outlined, so that a tag is never taken for a status. */
const STYLE = {
  maxWidth: '100%',
  px: 0.75,
  border: hairline,
  borderRadius: '4px',
  bgcolor: 'background.paper',
  color: 'text.primary',
  fontSize: '0.75rem',
  fontWeight: 500,
  lineHeight: '20px',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
};

interface TagListProps {
  tags?: string[];
  atMost?: number;
  /** After the last tag. */
  children?: ReactNode;
}

export function TagList({ tags = [], atMost = Infinity, children }: TagListProps) {
  if (tags.length === 0 && !children) return null;
  const rest = tags.slice(atMost);
  return (
    <Row sx={{ gap: 0.5, minWidth: 0 }}>
      {tags.slice(0, atMost).map((tag) => (
        <Box key={tag} component="span" title={tag} sx={STYLE}>
          {tag}
        </Box>
      ))}
      {rest.length > 0 && (
        <Box component="span" title={rest.join(', ')} sx={STYLE}>
          +{rest.length}
        </Box>
      )}
      {children}
    </Row>
  );
}
