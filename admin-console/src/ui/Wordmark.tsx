import { type Brand, logoSize, mark, plateOf } from '@firstday/backend/brand';
import { Typography } from '@mui/material';
import { useBrand } from './useBrand';

interface WordmarkProps {
  name: string;
  size?: number;
  /** In place of the one that is saved. */
  preview?: Brand;
  isOnDark?: boolean;
}

export function Wordmark({ name, size = 18, preview, isOnDark = false }: WordmarkProps) {
  const saved = useBrand();
  const brand = preview ?? saved;
  const { logo, palette, showsName } = brand;
  const ems = logo && logoSize(logo, showsName);
  const background = plateOf(brand, isOnDark);
  return (
    <Typography
      variant="h4"
      component="span"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: '0.4em',
        minWidth: 0,
        fontSize: size,
        color: isOnDark ? 'background.paper' : palette.primary,
      }}
    >
      {logo && ems ? (
        <img
          src={logo.url}
          alt={showsName ? '' : name}
          style={{
            boxSizing: 'content-box',
            width: `${ems.width}em`,
            minWidth: 0,
            height: `${ems.height}em`,
            padding: background && '0.3em 0.45em',
            borderRadius: background ? '0.35em' : '0.15em',
            background,
            objectFit: 'contain',
          }}
        />
      ) : (
        <svg
          viewBox={`0 0 ${mark.size} ${mark.size}`}
          width="1.4em"
          style={{ flex: 'none' }}
          aria-hidden
        >
          <path d={mark.sun} fill={isOnDark ? palette.accentOnDark : palette.accent} />
          <path d={mark.horizon} fill="currentColor" />
        </svg>
      )}
      {showsName && name}
    </Typography>
  );
}
