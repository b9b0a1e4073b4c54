import { LoaderCircle } from 'lucide-react';

export function Spinner() {
  return (
    <main className="spinner">
      <LoaderCircle />
      <p role="status">Loading your proposal...</p>
    </main>
  );
}
