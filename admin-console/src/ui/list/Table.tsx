import { Card } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { DataTable } from 'react-admin';

/** A click on a row's own link or button is for that alone, and must not open the row too. */
export const keepClick = (event: MouseEvent) => event.stopPropagation();

export function Table({ children }: { children: ReactNode }) {
  return (
    <Card sx={{ overflowX: 'auto', td: { overflowWrap: 'anywhere' } }}>
      <DataTable rowClick="show" bulkActionButtons={false}>
        {children}
      </DataTable>
    </Card>
  );
}

export function RowActions({ children }: { children: ReactNode }) {
  return (
    <div onClick={keepClick} style={{ display: 'flex', justifyContent: 'end', gap: 2 }}>
      {children}
    </div>
  );
}
