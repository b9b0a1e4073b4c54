import { colours } from '@firstday/backend/brand';
import { Box, Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { hairline } from '../../ui/surfaces';
import { useIsNarrow } from '../../ui/useIsNarrow';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
}

interface FigureTableProps<Row> {
  title: string;
  /** Over the rows' names. */
  heading: string;
  label: (row: Row) => ReactNode;
  rows: Row[];
  totals?: Row[];
  /** How many figures share a line on a phone, for those that are wide. */
  across?: number;
  /** A false one is for a figure that the reader may not see. */
  columns: (Column<Row> | false | undefined)[];
}

/** A row of figures for each name. On a phone each row is a block, so that nothing scrolls sideways. */
export function FigureTable<Row>({
  title,
  heading,
  label,
  rows,
  totals = [],
  across,
  columns: offered,
}: FigureTableProps<Row>) {
  const columns = offered.filter((column) => !!column);
  const all = [...rows, ...totals];
  const shade = (at: number) => (at >= rows.length ? colours.paper : undefined);
  if (useIsNarrow())
    return (
      <Typography component="ul" variant="body2" aria-label={title} sx={{ p: 0, mx: -2.25 }}>
        {all.map((row, at) => (
          <Box
            key={at}
            component="li"
            sx={{ listStyle: 'none', px: 2.25, py: 1.25, borderTop: hairline, bgcolor: shade(at) }}
          >
            <Box sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{label(row)}</Box>
            <Box
              component="dl"
              sx={{
                display: 'grid',
                // Three or four across, whichever leaves no figure on a line by itself.
                gridTemplateColumns: across
                  ? `repeat(${across}, 1fr)`
                  : `repeat(auto-fill, minmax(${columns.length % 3 === 1 ? 72 : 78}px, 1fr))`,
                gap: 1,
                m: 0,
                mt: 0.5,
              }}
            >
              {columns.map((column) => (
                <div key={column.heading}>
                  <Box component="dt" sx={{ color: 'text.secondary', fontSize: '0.75rem' }}>
                    {column.heading}
                  </Box>
                  <Box component="dd" sx={{ m: 0, lineHeight: '24px' }}>
                    {column.cell(row)}
                  </Box>
                </div>
              ))}
            </Box>
          </Box>
        ))}
      </Typography>
    );
  return (
    <Box role="group" aria-label={title} tabIndex={0} sx={{ overflowX: 'auto', mx: -1.75 }}>
      <Table size="small" sx={{ fontVariantNumeric: 'tabular-nums' }}>
        <TableHead>
          <TableRow>
            <TableCell>{heading}</TableCell>
            {columns.map((column) => (
              <TableCell key={column.heading} align="right">
                {column.heading}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody sx={{ 'tr:last-child th': { borderBottom: 0 } }}>
          {all.map((row, at) => (
            <TableRow key={at} sx={{ bgcolor: shade(at) }}>
              <TableCell
                component="th"
                scope="row"
                sx={{ minWidth: 160, fontWeight: shade(at) ? 600 : 500, overflowWrap: 'anywhere' }}
              >
                {label(row)}
              </TableCell>
              {columns.map((column) => (
                <TableCell key={column.heading} align="right" sx={{ whiteSpace: 'nowrap' }}>
                  {column.cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Box>
  );
}
