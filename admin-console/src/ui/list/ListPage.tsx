import { Box, Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { LayoutGrid, Plus, Rows3, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ListBase,
  type RaRecord,
  RecordContextProvider,
  useListContext,
  useResourceContext,
  useStore,
} from 'react-admin';
import { Link } from 'react-router-dom';
import { Page } from '../Page';
import { Row } from '../Row';
import { Empty, type EmptyProps, LoadFailure, Placeholder } from '../states';
import { Tag } from '../Tag';
import { useIsNarrow } from '../useIsNarrow';
import { Pages } from './Pages';
import { Table } from './Table';

interface ListPageProps<T> {
  /** Applied unless the address filters by the same field. */
  baseFilter?: object;
  title: string;
  subtitle?: ReactNode;
  addLabel?: string;
  /** Shown between the heading and the filters. */
  banner?: ReactNode;
  filters: ReactNode;
  empty: EmptyProps;
  refetchInterval?: number;
  /** `DataTable.Col` elements. With `card` too, staff choose; a phone always gets cards. */
  columns?: ReactNode;
  card?: (record: T) => ReactNode;
  /** In place of a table or cards. */
  feed?: (records: T[]) => ReactNode;
}

const NEWEST_FIRST = { field: 'createdAt', order: 'DESC' } as const;

export function ListPage<T extends RaRecord>({
  baseFilter,
  refetchInterval,
  ...view
}: ListPageProps<T>) {
  return (
    <ListBase
      perPage={24}
      sort={NEWEST_FIRST}
      // Filters live in the address alone, so a menu entry always opens the whole list.
      storeKey={false}
      queryOptions={{ refetchInterval, meta: { baseFilter }, onError: () => undefined }}
    >
      <ListView {...view} />
    </ListBase>
  );
}

function ListView<T extends RaRecord>({
  title,
  subtitle,
  addLabel,
  banner,
  filters,
  empty,
  columns,
  card,
  feed,
}: ListPageProps<T>) {
  const resource = useResourceContext() ?? '';
  const list = useListContext<T>();
  const { data, total, error, refetch, setFilters } = list;
  const [chosenView, setView] = useStore<'table' | 'cards'>(`${resource}.view`, 'table');
  const canChoose = !useIsNarrow() && columns && card;
  const isFiltered = Object.keys(list.filterValues as object).length > 0;

  function results() {
    if (!data) return !error && <Placeholder />;
    if (data.length === 0) {
      const clear = <Button onClick={() => setFilters({})}>Clear filters</Button>;
      return isFiltered ? (
        <Empty
          Icon={SearchX}
          title="Nothing matches"
          text="Try other words, or fewer filters."
          action={clear}
        />
      ) : (
        <Empty {...empty} />
      );
    }
    if (feed) return feed(data);
    if (canChoose && chosenView === 'table') return <Table>{columns}</Table>;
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
      badge={Boolean(total) && <Tag>{total?.toLocaleString('en-AU')}</Tag>}
      actions={add}
    >
      <Stack spacing={2}>
        {banner}
        <Row role="search">
          {filters}
          {canChoose && (
            <ToggleButtonGroup
              exclusive
              size="small"
              value={chosenView}
              aria-label="View"
              sx={{ ml: 'auto' }}
            >
              <ToggleButton value="table" aria-label="Table" onClick={() => setView('table')}>
                <Rows3 />
              </ToggleButton>
              <ToggleButton value="cards" aria-label="Cards" onClick={() => setView('cards')}>
                <LayoutGrid />
              </ToggleButton>
            </ToggleButtonGroup>
          )}
        </Row>
        {Boolean(error) && <LoadFailure error={error} retry={refetch} />}
        {results()}
        <Pages />
      </Stack>
    </Page>
  );
}
