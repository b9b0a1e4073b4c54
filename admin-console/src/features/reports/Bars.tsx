import type { RecordsDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { FigureLink } from './FigureLink';

export interface Series<Row> {
  /** Over its column, when a chart has more than one. */
  heading?: string;
  colour?: (row: Row) => string;
  /** The size that fills the chart. By default, the largest. */
  most?: number;
  figure: (row: Row) => RecordsDto;
  /** What sets a bar's length. By default, its count. */
  size?: (row: Row) => number;
  text?: (row: Row) => string;
}

interface BarsProps<Row> {
  title: string;
  rows: Row[];
  label: (row: Row) => string;
  series: Series<Row>[];
}

/** A row for each label, and in it a bar for each series, on that series' own scale. */
export function Bars<Row>({ title, rows, label, series }: BarsProps<Row>) {
  const columns = series.map(
    ({ figure, size = (row: Row) => figure(row).count, text, ...rest }) => {
      const texts = rows.map(text ?? ((row) => size(row).toLocaleString('en-AU')));
      const room = Math.max(...texts.map(({ length }) => length));
      return {
        most: Math.max(...rows.map((row) => Math.abs(size(row))), 1),
        ...rest,
        figure,
        size,
        texts,
        room,
      };
    },
  );
  return (
    <Typography
      component="div"
      variant="body2"
      sx={{
        display: 'grid',
        gridTemplateColumns: `fit-content(40%) repeat(${series.length}, minmax(0, 1fr))`,
        alignItems: 'center',
        gap: '2px 12px',
        fontVariantNumeric: 'tabular-nums',
      }}
    >
      {series.length > 1 &&
        ['', ...series.map(({ heading }) => heading)].map((heading) => (
          <Box key={heading} sx={{ color: 'text.secondary' }}>
            {heading}
          </Box>
        ))}
      {rows.map((row, at) => (
        <Fragment key={at}>
          <Box sx={{ overflowWrap: 'anywhere' }}>{label(row)}</Box>
          {columns.map(
            ({
              heading = title,
              colour = () => colours.primaryBright,
              figure,
              size,
              texts,
              room,
              most,
            }) => (
              <FigureLink
                key={heading}
                figure={figure(row)}
                name={`${heading}, ${label(row)}`}
                value={texts[at] ?? ''}
                sx={{
                  display: 'flex',
                  alignItems: 'center',
                  gap: 0.75,
                  minHeight: 30,
                  whiteSpace: 'nowrap',
                }}
              >
                <Box
                  sx={{
                    flex: 'none',
                    minWidth: 2,
                    height: 18,
                    borderRadius: '0 4px 4px 0',
                    bgcolor: size(row) > 0 ? colour(row) : colours.line,
                    // Hollow below zero, as when refunds outweigh payments.
                    ...(size(row) < 0 && {
                      bgcolor: 'transparent',
                      border: `1px dashed ${colour(row)}`,
                    }),
                  }}
                  style={{
                    width: `calc((100% - ${room + 1}ch) * ${Math.abs(size(row)) / most})`,
                  }}
                />
                {texts[at]}
              </FigureLink>
            ),
          )}
        </Fragment>
      ))}
    </Typography>
  );
}
