import type { RecordsDto } from '@firstday/backend/api';
import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useRecordsLink } from './useRecordsLink';

interface CountLinkProps {
  figure: RecordsDto;
  /** What it is, for a screen reader and for the top of the list that it opens. */
  name: string;
  /** By default, the number of records. */
  text?: string;
}

/** A figure in a table or a sentence, which leads to its records. */
export function CountLink({
  figure,
  name,
  text = figure.count.toLocaleString('en-AU'),
}: CountLinkProps) {
  const link = useRecordsLink(figure, name);
  if (!link)
    return (
      <Box component="span" sx={{ color: figure.count === 0 ? 'text.secondary' : undefined }}>
        {text}
      </Box>
    );
  return (
    <Link
      component={RouterLink}
      {...link}
      aria-label={`${name}: ${text}`}
      sx={{ display: 'inline-block', minWidth: 24, lineHeight: '24px', fontWeight: 600 }}
    >
      {text}
    </Link>
  );
}
