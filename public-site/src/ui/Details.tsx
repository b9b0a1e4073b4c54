import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** Short facts in a line, each with its icon. Blank ones are left out. */
export function Details({ items }: { items: [LucideIcon, ReactNode][] }) {
  return (
    <ul className="details">
      {items.map(
        ([Icon, text], at) =>
          text && (
            <li key={at}>
              <Icon /> <span>{text}</span>
            </li>
          ),
      )}
    </ul>
  );
}

export function Chips({ items, atMost = Infinity }: { items: string[]; atMost?: number }) {
  if (items.length === 0) return null;
  return (
    <ul className="chips" aria-label="Skills">
      {items.slice(0, atMost).map((item) => (
        <li key={item}>{item}</li>
      ))}
      {items.length > atMost && <li className="chips-more">{`+${items.length - atMost} more`}</li>}
    </ul>
  );
}
