import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';

/** A problem is announced as it appears. */
export function Notice({ isProblem, children }: { isProblem?: boolean; children: ReactNode }) {
  return (
    <div
      className={isProblem ? 'notice notice-problem' : 'notice'}
      role={isProblem ? 'alert' : undefined}
    >
      {isProblem ? <CircleAlert /> : <Info />}
      <div>{children}</div>
    </div>
  );
}
