import type { ReactNode } from 'react';
import { DataTable, type RaRecord } from 'react-admin';
import { TimeAgo } from '../TimeAgo';
import { RowActions } from './RowActions';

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
        render={({ createdAt }) => <TimeAgo at={createdAt} />}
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
