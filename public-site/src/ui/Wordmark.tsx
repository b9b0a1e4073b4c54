import { colours, logoSize, mark, plateOf } from '@firstday/backend/brand';
import { useContent } from '../content';

export function Wordmark({ name, isOnDark = false }: { name: string; isOnDark?: boolean }) {
  const { brand } = useContent();
  const { logo, showsName } = brand;
  if (!logo) {
    return (
      <span className="wordmark">
        <svg viewBox={`0 0 ${mark.size} ${mark.size}`} aria-hidden>
          <path d={mark.sun} fill={colours.accent} />
          <path d={mark.horizon} fill="currentColor" />
        </svg>
        {name}
      </span>
    );
  }
  const { width, height } = logoSize(logo, showsName);
  const background = plateOf(brand, isOnDark);
  return (
    <span className="wordmark">
      <img
        src={logo.url}
        alt={showsName ? '' : name}
        className={background && 'plated'}
        style={{ width: `${width}em`, height: `${height}em`, background }}
      />
      {showsName && name}
    </span>
  );
}
