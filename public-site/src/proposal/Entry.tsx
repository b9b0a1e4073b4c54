export function Entry({ label, lines }: { label: string; lines: (string | null)[] }) {
  return (
    <div>
      <dt>{label}</dt>
      {lines.map((line, index) => line && <dd key={index}>{line}</dd>)}
    </div>
  );
}
