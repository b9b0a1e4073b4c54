import { Check } from 'lucide-react';

export function Ticks({ items }: { items: string[] }) {
  return (
    <ul className="ticks">
      {items.map((item) => (
        <li key={item}>
          <Check /> {item}
        </li>
      ))}
    </ul>
  );
}
