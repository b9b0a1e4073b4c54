import { Check } from 'lucide-react';

export function Ticks({ items }: { items: string[] }) {
  return (
    <ul className="ticks">
      {items.map((item, index) => (
        <li key={index}>
          <Check /> {item}
        </li>
      ))}
    </ul>
  );
}
