import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';

/** A ring that fills with the score. One that was not computed is grey. */
export function Score({
  value,
  isComputed = true,
}: {
  value: number | null;
  isComputed?: boolean;
}) {
  const ink = isComputed ? colours.primaryBright : colours.lineStrong;
  return (
    <Box
      role="img"
      aria-label={value === null ? 'No score' : `Score ${value}`}
      style={{
        background: `radial-gradient(closest-side, ${colours.surface} 80%, transparent 84%), conic-gradient(${ink} ${value ?? 0}%, ${colours.line} 0)`,
      }}
      sx={{
        display: 'grid',
        flex: 'none',
        placeItems: 'center',
        width: 40,
        height: 40,
        borderRadius: '50%',
        fontSize: '0.8125rem',
        fontWeight: 600,
      }}
    >
      {value ?? '–'}
    </Box>
  );
}
