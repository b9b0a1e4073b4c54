import { Box } from '@mui/material';
import { type ReactNode, use, useMemo } from 'react';
import { ShowBase } from 'react-admin';
import { statusOf } from '../../api/http';
import type { Resource, RecordOf } from '../../api/resources';
import { OfOpenRecord } from '../commands';
import { LoadFailure } from '../LoadFailure';
import { InPanel } from '../panel/usePanel';
import { Placeholder } from '../Placeholder';
import { RecordFailurePage } from './RecordFailurePage';

interface RecordPageProps<R extends Resource> {
  resource: R;
  noun: string;
  children: (record: RecordOf<R>) => ReactNode;
}

/** Loads the record in the address or the panel, and says why if it cannot. */
export function RecordPage<R extends Resource>({ resource, noun, children }: RecordPageProps<R>) {
  return (
    <ShowBase<RecordOf<R>>
      resource={resource}
      id={use(InPanel)?.id as RecordOf<R>['id'] | undefined}
      // The layout has checked. Another check would redraw the list behind the panel.
      disableAuthentication
      redirectOnError={false}
      queryOptions={{ onError: () => undefined }}
      render={({ record, error, refetch }) => {
        // When the session has ended, react-admin gives an empty record on its way to signing in.
        if (record?.id !== undefined && statusOf(error) !== 404) {
          return (
            <div key={record.id} data-record>
              {error && (
                <Box sx={{ mb: 2 }}>
                  <LoadFailure error={error} retry={refetch} />
                </Box>
              )}
              <Contents record={record} draw={children} />
            </div>
          );
        }
        if (!error) return <Placeholder />;
        return <RecordFailurePage noun={noun} error={error} retry={refetch} />;
      }}
    />
  );
}

/** Reading a record again redraws it only if it has changed. */
function Contents<T>({ record, draw }: { record: T; draw: (record: T) => ReactNode }) {
  return useMemo(() => <OfOpenRecord value>{draw(record)}</OfOpenRecord>, [record, draw]);
}
