import type { Tone } from '@firstday/backend/brand';

export const toneStyle = (tone: Tone) => ({
  backgroundColor: `var(--${tone}-fill)`,
  color: `var(--${tone}-ink)`,
});

export const Badge = ({ look: [label, tone] }: { look: readonly [string, Tone] }) => (
  <span className="badge" style={toneStyle(tone)}>
    {label}
  </span>
);
