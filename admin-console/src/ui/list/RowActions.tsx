import type { ReactNode } from 'react';
import { stopRowClick } from './stopRowClick';

export function RowActions({ children }: { children: ReactNode }) {
  return (
    <div onClick={stopRowClick} style={{ display: 'flex', justifyContent: 'end', gap: 2 }}>
      {children}
    </div>
  );
}
