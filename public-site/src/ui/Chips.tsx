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
