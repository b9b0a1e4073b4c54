import type { RecordsDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, type SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRecordsLink } from './useRecordsLink';

interface FigureLinkProps {
  figure: RecordsDto;
  /** What it is, for a screen reader and for the top of the list that it opens. */
  name: string;
  value: string;
  sx: SxProps;
  children: ReactNode;
}

/** Leads from part of a chart to the records behind it, if there are any. */
export function FigureLink({ figure, name, value, sx, children }: FigureLinkProps) {
  const label = `${name}: ${value}`;
  const link = useRecordsLink(figure, name);
  if (!link)
    return (
      <Box role="img" aria-label={label} sx={sx}>
        {children}
      </Box>
    );
  return (
    <Box
      component={Link}
      {...link}
      aria-label={label}
      title={label}
      sx={{
        color: 'inherit',
        textDecoration: 'none',
        borderRadius: 0.75,
        ':hover': { bgcolor: colours.sand },
        ...(sx as object),
      }}
    >
      {children}
    </Box>
  );
}
