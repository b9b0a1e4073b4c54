import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';

interface ScoreProps {
  value: number | null;
  isEstimate?: boolean;
  isSetByStaff?: boolean;
  isSmall?: boolean;
}

/** A ring that fills with the score. It is grey for an estimate, and for staff's own figure. */
export function Score({ value, isEstimate, isSetByStaff, isSmall }: ScoreProps) {
  const ink = isEstimate || isSetByStaff ? colours.lineStrong : colours.primaryBright;
  return (
    <Box
      role="img"
      aria-label={
        value === null ? 'No score' : `${isEstimate ? 'Estimated score' : 'Score'} ${value}`
      }
      style={{
        background: `radial-gradient(closest-side, ${colours.surface} 80%, transparent 84%), conic-gradient(${ink} ${value ?? 0}%, ${colours.line} 0)`,
      }}
      sx={{
        display: 'grid',
        flex: 'none',
        alignSelf: 'start',
        mr: isSmall ? 0 : 0.5,
        placeItems: 'center',
        width: isSmall ? 36 : 40,
        height: isSmall ? 36 : 40,
        borderRadius: '50%',
        // Otherwise "~100" runs into the ring.
        fontSize: isEstimate && (isSmall === true || value === 100) ? '0.6875rem' : '0.8125rem',
        fontWeight: 600,
      }}
    >
      {value === null ? '–' : `${isEstimate ? '~' : ''}${value}`}
    </Box>
  );
}
