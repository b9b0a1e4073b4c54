import type { MonthDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { Box, Typography } from '@mui/material';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { Bars } from './Bars';
import { FigureLink } from './FigureLink';

const SERIES = [
  { key: 'invoiced', heading: 'Invoiced', colour: colours.lineStrong },
  { key: 'paid', heading: 'Paid', colour: tones.success.ink },
  { key: 'overdue', heading: 'Overdue', colour: tones.danger.ink },
] as const;

const HEIGHT = 180;
/** A month's three bars, each wide enough to be a link. */
const NARROWEST = 72;
const nameOf = ({ month }: MonthDto) => formatCalendarDate(`${month}-01`).slice(2);

/** The least of 1, 2, 4, 6, 8 and 10 times a power of ten that holds an amount. */
function ceilingOf(cents: number) {
  const unit = 10 ** Math.floor(Math.log10(cents));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= cents) ?? 10);
}

export function Months({ months }: { months: MonthDto[] }) {
  const isNarrow = useIsNarrow();
  const active = months.filter(({ invoiced, paid }) => invoiced.count + paid.count > 0);
  return (
    <Panel title="Invoiced, paid and overdue">
      <Row sx={{ columnGap: 4, mb: 2 }}>
        {SERIES.map(({ key, heading, colour }) => (
          <Box key={key} sx={{ pl: 1.25, borderLeft: `4px solid ${colour}` }}>
            <SecondaryText>{heading}</SecondaryText>
            <Typography variant="h4" component="p">
              {formatMoney(months.reduce((sum, month) => sum + month[key].totalCents, 0))}
            </Typography>
          </Box>
        ))}
      </Row>
      {active.length === 0 ? (
        <SecondaryText>Nothing was invoiced or paid in this period.</SecondaryText>
      ) : isNarrow ? (
        active.map((month) => (
          <Box key={month.month} sx={{ py: 1, borderTop: hairline }}>
            <strong>{nameOf(month)}</strong>
            <Bars
              title={nameOf(month)}
              rows={[...SERIES]}
              label={({ heading }) => heading}
              series={[
                {
                  figure: ({ key }) => month[key],
                  size: ({ key }) => month[key].totalCents,
                  text: ({ key }) => formatMoney(month[key].totalCents),
                  colour: ({ colour }) => colour,
                  most: Math.max(100_00, ...amountsIn(months).map(Math.abs)),
                },
              ]}
            />
          </Box>
        ))
      ) : (
        <Columns months={months} />
      )}
    </Panel>
  );
}

const amountsIn = (months: MonthDto[]) =>
  months.flatMap((month) => SERIES.map(({ key }) => month[key].totalCents));

/** At least $100, as credits and refunds can leave every figure at or below zero. */
const mostIn = (months: MonthDto[]) => Math.max(100_00, ...amountsIn(months));

function Columns({ months }: { months: MonthDto[] }) {
  const top = ceilingOf(mostIn(months));
  // The scale goes below zero by whole steps, for a month of more refunds than payments.
  const least = Math.min(0, ...amountsIn(months));
  const step = Math.max(top, least < 0 ? ceilingOf(-least) : 0) / 2;
  const [above, below] = [Math.ceil(top / step), Math.ceil(-least / step)];
  const stepHeight = HEIGHT / (above + below);
  const heightOf = (cents: number) => (cents / step) * stepHeight;
  const zero = above * stepHeight;
  return (
    <Typography
      component="div"
      variant="body2"
      color="textSecondary"
      sx={{ display: 'flex', gap: 1, pt: 1 }}
    >
      <Box
        aria-hidden
        sx={{
          display: 'grid',
          alignContent: 'space-between',
          flex: 'none',
          height: HEIGHT + 20,
          mt: '-10px',
          textAlign: 'right',
        }}
      >
        {Array.from({ length: above + below + 1 }, (_, at) => (
          <span key={at}>{formatMoney((above - at) * step)}</span>
        ))}
      </Box>
      {/* A reversed row starts scrolled to its end, so a long period opens on its latest month. */}
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'row-reverse',
          flex: 1,
          minWidth: 0,
          overflowX: 'auto',
        }}
      >
        <Box sx={{ display: 'flex', flex: `1 0 ${months.length * NARROWEST}px` }}>
          {months.map((month) => (
            <Box key={month.month} sx={{ flex: 1, minWidth: 0, textAlign: 'center' }}>
              <Box
                sx={{
                  display: 'flex',
                  justifyContent: 'center',
                  height: HEIGHT + 1,
                  mb: 0.5,
                  background: `linear-gradient(${colours.lineStrong} 1px, transparent 0) 0 ${zero}px no-repeat,
                    linear-gradient(${colours.line} 1px, transparent 0) 0 0 / 100% ${stepHeight}px`,
                }}
              >
                {SERIES.map(({ key, heading, colour }) => {
                  const height = heightOf(month[key].totalCents);
                  return (
                    <FigureLink
                      key={key}
                      figure={month[key]}
                      name={`${nameOf(month)}, ${heading}`}
                      value={formatMoney(month[key].totalCents)}
                      sx={{ display: 'flex', alignItems: 'start', width: 24, px: '2px' }}
                    >
                      <Box
                        sx={{
                          flex: 1,
                          borderRadius: height < 0 ? '0 0 4px 4px' : '4px 4px 0 0',
                          bgcolor: colour,
                        }}
                        style={{ height: Math.abs(height), marginTop: zero - Math.max(height, 0) }}
                      />
                    </FigureLink>
                  );
                })}
              </Box>
              {nameOf(month)}
            </Box>
          ))}
        </Box>
      </Box>
    </Typography>
  );
}
