import type { ReactNode } from 'react';
import { DataTable, type RaRecord } from 'react-admin';
import { When } from '../text';
import { RowActions } from './Table';

/** Columns for one kind of record, so that each `render` knows what it is given. */
export function columnsOf<T extends RaRecord & { createdAt: string }>() {
  const Col = DataTable.Col<T>;
  return {
    Col,
    CreatedCol: () => (
      <Col
        source="createdAt"
        label="Created"
        sortByOrder="DESC"
        render={({ createdAt }) => <When at={createdAt} />}
      />
    ),
    ActionsCol: ({ render }: { render: (record: T) => ReactNode }) => (
      <Col
        label="Actions"
        align="right"
        render={(record) => <RowActions>{render(record)}</RowActions>}
      />
    ),
  };
}
