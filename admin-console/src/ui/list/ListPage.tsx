import { Box, Button, Stack } from '@mui/material';
import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBase, RecordContextProvider, type SortPayload, useListContext } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import type { Resource, RecordOf } from '../../api/resources';
import { Empty, type EmptyProps } from '../Empty';
import { LoadFailure } from '../LoadFailure';
import { Notice } from '../Notice';
import { Page, type PageProps } from '../Page';
import { Placeholder } from '../Placeholder';
import { Row } from '../Row';
import { Tag } from '../Tag';
import { BulkBar, type BulkOptions } from './BulkBar';
import { ListPagination } from './ListPagination';
import { ListTools } from './ListTools';
import { Table } from './Table';
import { SelectionContext, useSelection } from './useSelection';
import { useViews } from './useViews';

interface ListPageProps<R extends Resource> {
  resource: R;
  /** Applied unless the address filters by the same field. */
  baseFilter?: object;
  sort?: SortPayload;
  title: string;
  subtitle?: ReactNode;
  back?: PageProps['back'];
  addLabel?: string;
  holdsPeople?: boolean;
  /** Beside the button that adds one. */
  tools?: ReactNode;
  /** Shown between the heading and the filters. */
  banner?: ReactNode;
  filters: ReactNode;
  empty: EmptyProps;
  refetchInterval?: number;
  /** `DataTable.Col` elements. With `card` too, staff choose; a phone always gets cards. */
  columns?: ReactNode;
  card?: (record: RecordOf<R>) => ReactNode;
  /** In place of a table or cards. */
  feed?: (records: RecordOf<R>[]) => ReactNode;
  /** A third view, which loads its own records. */
  board?: ReactNode;
  bulk?: BulkOptions;
}

const NEWEST_FIRST = { field: 'createdAt', order: 'DESC' } as const;

export function ListPage<R extends Resource>({
  baseFilter,
  sort = NEWEST_FIRST,
  refetchInterval,
  ...view
}: ListPageProps<R>) {
  return (
    <ListBase
      resource={view.resource}
      perPage={24}
      sort={sort}
      // Filters live in the address alone, so a menu entry always opens the whole list.
      storeKey={false}
      queryOptions={{ refetchInterval, meta: { baseFilter }, onError: () => undefined }}
    >
      <ListView {...view} baseFilter={baseFilter} />
    </ListBase>
  );
}

function ListView<R extends Resource>({
  resource,
  title,
  subtitle,
  back,
  addLabel,
  baseFilter,
  holdsPeople,
  tools,
  banner,
  filters,
  empty,
  columns,
  card,
  feed,
  board,
  bulk,
}: ListPageProps<R>) {
  const list = useListContext<RecordOf<R>>();
  const { data, total, error, refetch, setFilters } = list;
  const { view, toggle } = useViews({ table: columns, cards: card, board });
  const origin = (useLocation().state as { figure?: string } | null)?.figure;
  const selection = useSelection(bulk?.resource, baseFilter);
  const isFiltered = Object.keys(list.filterValues as object).length > 0;

  function results() {
    if (!data) return !error && <Placeholder />;
    if (data.length === 0) {
      return isFiltered ? (
        <Empty Icon={SearchX} title="Nothing matches" text="Try other words, or fewer filters." />
      ) : (
        <Empty {...empty} />
      );
    }
    if (feed) return feed(data);
    if (view === 'board') return board;
    if (view === 'table') return <Table>{columns}</Table>;
    return (
      <Box
        sx={{
          display: 'grid',
          gap: 1.5,
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 320px), 1fr))',
        }}
      >
        {data.map((record) => (
          <RecordContextProvider key={record.id} value={record}>
            {card?.(record)}
          </RecordContextProvider>
        ))}
      </Box>
    );
  }

  const add = addLabel && (
    <Button component={Link} to={`/${resource}/create`} variant="contained" color="secondary">
      <Plus /> {addLabel}
    </Button>
  );
  return (
    <Page
      title={title}
      subtitle={subtitle}
      back={back}
      badge={Boolean(total) && <Tag>{total?.toLocaleString('en-AU')}</Tag>}
      actions={
        <>
          <ListTools baseFilter={baseFilter} holdsPeople={holdsPeople} />
          {tools}
          {add}
        </>
      }
    >
      <Stack spacing={2}>
        {isFiltered && origin && <Notice severity="info">From Reports: {origin}</Notice>}
        {banner}
        <Row role="search">
          {filters}
          {isFiltered && (
            <Button variant="text" onClick={() => setFilters({})}>
              Clear filters
            </Button>
          )}
          {toggle}
        </Row>
        {Boolean(error) && <LoadFailure error={error} retry={refetch} />}
        <SelectionContext value={bulk && view !== 'board' ? selection : undefined}>
          {results()}
          {bulk && view !== 'board' && <BulkBar {...bulk} selection={selection} />}
        </SelectionContext>
        {view !== 'board' && <ListPagination />}
      </Stack>
    </Page>
  );
}
