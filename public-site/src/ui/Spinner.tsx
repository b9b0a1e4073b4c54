import { LoaderCircle } from 'lucide-react';

export function Spinner({ label = 'Loading...' }: { label?: string }) {
  return (
    <main className="spinner">
      <LoaderCircle />
      <p role="status">{label}</p>
    </main>
  );
}
