import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable } from 'react-admin';

export function Table({ children }: { children: ReactNode }) {
  return (
    <Card sx={{ overflowX: 'auto', td: { overflowWrap: 'anywhere' } }}>
      <DataTable rowClick="show" bulkActionButtons={false}>
        {children}
      </DataTable>
    </Card>
  );
}
