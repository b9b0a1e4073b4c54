import { colours, mark } from '@firstday/backend/brand';

export function Wordmark({ name }: { name: string }) {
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
