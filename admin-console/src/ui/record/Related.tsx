import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { type RaRecord, RecordContextProvider, useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { hairline } from '../surfaces';
import { DraftScope } from '../form/DraftKeeper';
import { Row } from '../Row';
import { LoadFailure } from '../states';
import { Quiet, RecordLink } from '../text';
import { Panel } from './RecordPage';

const SHOWN = 8;

export interface LineProps {
  resource: string;
  id: number | null;
  name: string;
  detail: ReactNode;
  /** At the right: a status, or what to do about it. */
  end?: ReactNode;
  start?: ReactNode;
  /** On lines of their own, below. */
  children?: ReactNode;
}

/** One record among a few, in a panel. */
export function Line({ resource, id, name, detail, start, end, children }: LineProps) {
  return (
    <Row
      sx={{
        justifyContent: 'space-between',
        rowGap: 0.5,
        py: 1.25,
        borderTop: hairline,
        ':last-child': { pb: 0 },
      }}
    >
      {start}
      <Box sx={{ flex: '1 1 220px', minWidth: 0 }}>
        {id === null ? (
          <strong>{name}</strong>
        ) : (
          <RecordLink resource={resource} id={id}>
            {name}
          </RecordLink>
        )}
        <Quiet>{detail}</Quiet>
      </Box>
      <DraftScope value={`${resource} ${id ?? ''}`}>
        <Row>{end}</Row>
        {children}
      </DraftScope>
    </Row>
  );
}

interface RelatedProps<T> {
  title: string;
  resource: string;
  filter: object;
  /** With none, the panel is left out when it has nothing to show. */
  empty?: string;
  action?: ReactNode;
  /** It leads to the record itself, unless it names another. */
  line: (record: T) => Omit<LineProps, 'resource' | 'id'> & Partial<LineProps>;
}

/** A record's neighbours of one kind. */
export function Related<T extends RaRecord<number>>({
  title,
  resource,
  filter,
  empty,
  action,
  line,
}: RelatedProps<T>) {
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useGetList<T>(resource, {
    filter,
    pagination: { page: 1, perPage: SHOWN },
    sort: { field: 'createdAt', order: 'DESC' },
  });
  if (!empty && !error && total === 0) return null;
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
      {data?.length === 0 && <Quiet>{empty}</Quiet>}
      {data?.map((record) => (
        <RecordContextProvider key={record.id} value={record}>
          <Line resource={resource} id={record.id} {...line(record)} />
        </RecordContextProvider>
      ))}
    </Panel>
  );
}
