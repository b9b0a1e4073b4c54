import { colours, mark } from '@firstday/backend/brand';
import { Typography } from '@mui/material';

export function Wordmark({ name, size = 18 }: { name: string; size?: number }) {
  return (
    <Typography
      variant="h4"
      component="span"
      sx={{ display: 'flex', alignItems: 'center', gap: '0.4em', fontSize: size }}
    >
      <svg
        viewBox={`0 0 ${mark.size} ${mark.size}`}
        width="1.4em"
        style={{ flex: 'none' }}
        aria-hidden
      >
        <path d={mark.sun} fill={colours.accent} />
        <path d={mark.horizon} fill={colours.primary} />
      </svg>
      {name}
    </Typography>
  );
}
