import { Card } from '@mui/material';
import { DataTable, type RaRecord, useResourceDefinition } from 'react-admin';
import type { Column } from './columns';
import { SelectPage } from './SelectPage';

export function Table<T extends RaRecord>({ columns }: { columns: Column<T>[] }) {
  const { hasShow } = useResourceDefinition();
  return (
    <Card
      sx={{
        position: 'relative',
        overflowX: 'auto',
        td: { overflowWrap: 'anywhere' },
        '& :is(td, th) + :is(td, th)': { pl: '6px' },
      }}
    >
      <SelectPage />
      <DataTable rowClick={hasShow ? 'show' : false} bulkActionButtons={false}>
        {columns.map(({ id, label, render, sort, align, sx }) => (
          <DataTable.Col<T>
            key={id}
            source={id}
            disableSort={!sort}
            sortByOrder={sort}
            {...{ label, render, align, sx }}
          />
        ))}
      </DataTable>
    </Card>
  );
}
