import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable } from 'react-admin';
import { SelectPage } from './SelectPage';

export function Table({ children }: { children: ReactNode }) {
  return (
    <Card sx={{ position: 'relative', overflowX: 'auto', td: { overflowWrap: 'anywhere' } }}>
      <SelectPage />
      <DataTable rowClick="show" bulkActionButtons={false}>
        {children}
      </DataTable>
    </Card>
  );
}
