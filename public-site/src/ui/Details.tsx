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
