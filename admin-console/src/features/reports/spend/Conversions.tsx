import type { ConversionOutcomeDto } from '@firstday/backend/api';
import { GOOGLE_ADS } from '@firstday/backend/conversions';
import { count } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { Download } from 'lucide-react';
import { download } from '../../../api/http';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { useAction } from '../../../ui/useAction';
import { BigFigure } from '../BigFigure';
import { Chart } from '../Chart';
import { CountLink } from '../CountLink';
import { FigureTable } from '../FigureTable';
import { Loaded } from '../Loaded';
import type { Period } from '../periods';
import { useConversions } from '../queries';

const TITLE = 'Conversions for Google Ads';

const OUTCOMES: Record<ConversionOutcomeDto['outcome'], string> = {
  gclid: 'In the file',
  braid: 'In the iOS file: only a gbraid or wbraid',
  no_click: 'Left out: no Google click before signing',
  too_old: `Left out: the click is over ${GOOGLE_ADS.clickDays} days old`,
  bad_click: 'Left out: the click ID is damaged',
  too_soon: 'Left out until tomorrow: paid today',
};

const FILES = [
  { file: 'gclid', label: 'Download the file' },
  { file: 'braid', label: 'Download the iOS file' },
] as const;

const sizeOf = (rows: ConversionOutcomeDto[]) =>
  rows.reduce((sum, { signed, paid }) => sum + signed.count + paid.count, 0);

export function Conversions({ period }: { period: Period }) {
  const save = useAction(
    (file: 'gclid' | 'braid') =>
      download('/api/admin/reports/conversions/export', { query: { ...period, file } }),
    { failure: 'Failed to export' },
  );
  return (
    <Loaded query={useConversions(period)}>
      {({ outcomes }) => {
        const rows = outcomes.filter((row) => sizeOf([row]) > 0);
        const files = FILES.filter(({ file }) => rows.some(({ outcome }) => outcome === file));
        const ready = sizeOf(
          rows.filter(({ outcome }) => files.some(({ file }) => file === outcome)),
        );
        return (
          <Chart
            title={TITLE}
            about="This period’s signatures and payments, each with the client’s last Google click before signing, valued at one hire’s fee with GST."
            empty={rows.length === 0 && 'Nothing was signed or paid in this period.'}
          >
            <BigFigure value={String(ready)}>
              of {count(sizeOf(rows), 'conversion')} can be uploaded
            </BigFigure>
            <FigureTable
              title={TITLE}
              heading="Conversions"
              label={({ outcome }) => OUTCOMES[outcome]}
              rows={rows}
              columns={(['signed', 'paid'] as const).map((kind) => ({
                heading: GOOGLE_ADS.names[kind],
                cell: (row: ConversionOutcomeDto) => (
                  <CountLink
                    figure={row[kind]}
                    name={`${GOOGLE_ADS.names[kind]}. ${OUTCOMES[row.outcome]}`}
                  />
                ),
              }))}
            />
            {files.length > 0 && (
              <Box sx={{ mt: 1.5 }}>
                <Row sx={{ mb: 1 }}>
                  {files.map(({ file, label }) => (
                    <Button key={file} onClick={() => save.mutate(file)}>
                      <Download /> {label}
                    </Button>
                  ))}
                </Row>
                <SecondaryText>
                  In Google Ads, first add two conversion actions that import from clicks, named “
                  {GOOGLE_ADS.names.signed}” and “{GOOGLE_ADS.names.paid}”. Set both to count every
                  conversion. Upload the file as it is. Google skips any conversion that it already
                  has.
                </SecondaryText>
              </Box>
            )}
          </Chart>
        );
      }}
    </Loaded>
  );
}
