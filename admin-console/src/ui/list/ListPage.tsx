import { Box, Button, Stack } from '@mui/material';
import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBase, RecordContextProvider, type SortPayload, useListContext } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { COUNT_TO } from '../../api/data-provider';
import type { Resource, RecordOf } from '../../api/resources';
import { Empty, type EmptyProps } from '../Empty';
import { LoadFailure } from '../LoadFailure';
import { Notice } from '../Notice';
import { Page, type PageProps } from '../Page';
import { ListOrder } from '../panel/ListOrder';
import { Placeholder } from '../Placeholder';
import { Tag } from '../Tag';
import { BulkBar, type BulkOptions } from './BulkBar';
import type { Column } from './columns';
import { FilterBar, type Filters } from './filters/FilterBar';
import { ListPagination } from './ListPagination';
import { ListTools } from './ListTools';
import { Table } from './Table';
import { useArrangement } from './useArrangement';
import { SelectionContext, useSelection } from './useSelection';
import { ViewBar } from './views/ViewBar';
import { ViewChanges } from './views/ViewChanges';

interface ListPageProps<R extends Resource> extends Filters {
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
  empty: EmptyProps;
  /** For a table. Staff choose among the layouts that are given, but a phone gets no table. */
  columns?: Column<RecordOf<R>>[];
  card?: (record: RecordOf<R>) => ReactNode;
  /** Lines, for records that read as a sentence. */
  feed?: (records: RecordOf<R>[]) => ReactNode;
  /** A layout that loads its own records. */
  board?: ReactNode;
  bulk?: BulkOptions;
}

const NEWEST_FIRST = { field: 'createdAt', order: 'DESC' } as const;

export function ListPage<R extends Resource>({
  baseFilter,
  sort = NEWEST_FIRST,
  ...view
}: ListPageProps<R>) {
  return (
    <ListBase
      resource={view.resource}
      perPage={24}
      sort={sort}
      // Filters live in the address alone, so a menu entry always opens the whole list.
      storeKey={false}
      queryOptions={{ meta: { baseFilter }, onError: () => undefined }}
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
  commonFilters,
  rareFilters,
  ownerFilter,
  empty,
  columns,
  card,
  feed,
  board,
  bulk,
}: ListPageProps<R>) {
  const list = useListContext<RecordOf<R>>();
  const { data, total, error, refetch } = list;
  const has = { lines: feed, table: columns, cards: card, board };
  const arrangement = useArrangement(has, columns ?? []);
  const { layout, shown, view, contents, isChanged } = arrangement;
  const origin = (useLocation().state as { figure?: string } | null)?.figure;
  const selection = useSelection(bulk?.resource, baseFilter);
  const isFiltered = Object.keys(list.filterValues as object).length > 0;
  const size = total
    ? total.toLocaleString('en-AU')
    : list.hasNextPage && `${COUNT_TO.toLocaleString('en-AU')}+`;

  function results() {
    if (!data || arrangement.isLoading) return !error && <Placeholder />;
    if (data.length === 0) {
      return isFiltered ? (
        <Empty Icon={SearchX} title="Nothing matches" text="Try other words, or fewer filters." />
      ) : (
        <Empty {...empty} />
      );
    }
    if (layout === 'lines') return feed?.(data);
    if (layout === 'board') return board;
    if (layout === 'table' && columns)
      return (
        <Table
          columns={columns.filter(({ id, offer }) => offer === 'fixed' || shown.includes(id))}
        />
      );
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
      badge={size && <Tag>{size}</Tag>}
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
        <ViewBar arrangement={arrangement} columns={columns ?? []} />
        <FilterBar {...{ filters, commonFilters, rareFilters, ownerFilter }}>
          {view && isChanged && <ViewChanges view={view} contents={contents} />}
        </FilterBar>
        {Boolean(error) && <LoadFailure error={error} retry={refetch} />}
        <SelectionContext value={bulk && layout !== 'board' ? selection : undefined}>
          {results()}
          {bulk && layout !== 'board' && <BulkBar {...bulk} selection={selection} />}
        </SelectionContext>
        {layout !== 'board' && <ListPagination />}
        {layout !== 'board' && <ListOrder />}
      </Stack>
    </Page>
  );
}
