import { type Brand, colours, propertiesOf } from '@firstday/backend/brand';
import { Box, Typography } from '@mui/material';
import { useBusiness } from '../../ui/lookups';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';
import { Wordmark } from '../../ui/Wordmark';

const BAND = { justifyContent: 'space-between', px: 2.5, py: 1.75 };
const PILL = { px: 1.75, py: 1, borderRadius: 1.5, fontSize: '0.8125rem', fontWeight: 600 };

/** A small page in a brand that is not yet saved. */
export function BrandPreview({ brand }: { brand: Brand }) {
  const name = useBusiness().data?.tradingName ?? '';
  return (
    <Box
      role="img"
      aria-label="Preview of a page with this logo and these colours"
      style={propertiesOf(brand.palette)}
      sx={{ overflow: 'hidden', border: hairline, borderRadius: 1.5, bgcolor: colours.paper }}
    >
      <Row sx={{ ...BAND, flexWrap: 'nowrap', borderBottom: hairline }}>
        <Wordmark name={name} preview={brand} />
        <Box sx={{ ...PILL, flex: 'none', bgcolor: colours.accent, color: colours.onAccent }}>
          Start Hiring
        </Box>
      </Row>
      <Row
        sx={{
          flexWrap: 'nowrap',
          alignItems: 'end',
          justifyContent: 'space-between',
          px: 2.5,
          pt: 3,
        }}
      >
        <Box sx={{ display: 'grid', justifyItems: 'start', gap: 1, pb: 3 }}>
          <Typography variant="body2" sx={{ color: colours.primaryBright, fontWeight: 600 }}>
            Preview
          </Typography>
          <Typography variant="h1" component="p">
            Your shortlist is ready.
          </Typography>
          <Row sx={{ mt: 0.5 }}>
            <Box sx={{ ...PILL, bgcolor: colours.primarySoft, color: colours.primary }}>
              3 candidates
            </Box>
            <Box sx={{ ...PILL, bgcolor: colours.accentSoft, color: colours.onAccentSoft }}>
              1 new note
            </Box>
          </Row>
        </Box>
        <Box
          sx={{
            display: { xs: 'none', sm: 'block' },
            width: 160,
            height: 80,
            borderRadius: '80px 80px 0 0',
            bgcolor: colours.accent,
          }}
        />
      </Row>
      <Row sx={{ ...BAND, bgcolor: colours.primary, color: colours.onPrimaryMuted }}>
        <Wordmark name={name} preview={brand} isOnDark />
        <Typography variant="body2">
          You pay when they start.{' '}
          <Box component="b" sx={{ color: colours.accentOnDark }}>
            Read the terms
          </Box>
        </Typography>
      </Row>
    </Box>
  );
}
