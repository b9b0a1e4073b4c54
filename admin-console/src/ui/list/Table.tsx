import { Card } from '@mui/material';
import { DataTable, type RaRecord, useResourceDefinition } from 'react-admin';
import { useRowClick } from '../panel/useRowClick';
import type { Column } from './columns';
import { SelectPage } from './SelectPage';

export function Table<T extends RaRecord>({ columns }: { columns: Column<T>[] }) {
  const { hasShow } = useResourceDefinition();
  const { onClickCapture, rowClick } = useRowClick();
  return (
    <Card
      onClickCapture={onClickCapture}
      sx={{
        position: 'relative',
        overflowX: 'auto',
        td: { overflowWrap: 'anywhere' },
        '& :is(td, th) + :is(td, th)': { pl: '6px' },
      }}
    >
      <SelectPage />
      <DataTable rowClick={hasShow && rowClick} bulkActionButtons={false}>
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
