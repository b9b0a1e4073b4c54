import type { ReactNode } from 'react';
import { RecordContextProvider } from 'react-admin';
import { Link } from 'react-router-dom';
import { useRecords } from '../../api/records';
import type { Resource, RecordOf } from '../../api/resources';
import { LoadFailure } from '../LoadFailure';
import { Row } from '../Row';
import { SecondaryText } from '../SecondaryText';
import { useCan } from '../useCan';
import { Panel } from './Panel';
import { RelatedLine, type RelatedLineProps } from './RelatedLine';

const SHOWN = 8;

interface RelatedProps<R extends Resource> {
  title: string;
  resource: R;
  filter: object;
  /** With none, the panel is left out when it has nothing to show. */
  empty?: string;
  action?: ReactNode;
  /** It leads to the record itself, unless it names another. */
  line: (
    record: RecordOf<R>,
  ) => Omit<RelatedLineProps, 'resource' | 'id'> & Partial<RelatedLineProps>;
}

/** A record's neighbours of one kind. */
export function Related<R extends Resource>({
  title,
  resource,
  filter,
  empty,
  action,
  line,
}: RelatedProps<R>) {
  const canList = useCan('list', resource);
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useRecords(
    resource,
    {
      filter,
      pagination: { page: 1, perPage: SHOWN },
      sort: { field: 'createdAt', order: 'DESC' },
    },
    { enabled: canList },
  );
  if (!canList || (!empty && !error && total === 0)) return null;
  const all = total > SHOWN && (
    <Link
      to={`/${resource}?filter=${encodeURIComponent(JSON.stringify(filter))}`}
      style={{ color: 'inherit' }}
    >
      See all {total}
    </Link>
  );
  return (
    <Panel
      title={title}
      action={
        <Row>
          {all}
          {action}
        </Row>
      }
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && <SecondaryText>{empty}</SecondaryText>}
      {data?.map((record) => (
        <RecordContextProvider key={record.id} value={record}>
          <RelatedLine resource={resource} id={record.id} {...line(record)} />
        </RecordContextProvider>
      ))}
    </Panel>
  );
}
