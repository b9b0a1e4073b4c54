import type { CreateSavedViewDto } from '@firstday/backend/api';
import { type Layout, LISTS } from '@firstday/backend/lists';
import { useListContext, useStore } from 'react-admin';
import { useIsNarrow } from '../useIsNarrow';
import type { Column } from './columns';
import { useChosenColumns } from './useChosenColumns';
import { useSavedViews } from './views/useSavedViews';

export type ViewContents = Required<Omit<CreateSavedViewDto, 'list' | 'name' | 'isShared'>>;

/** What the address says of the open view, and of unsaved changes to it. Anyone may have typed it. */
type InAddress = Partial<Record<'view' | 'layout' | 'columns', unknown>>;

const ORDER: Layout[] = ['lines', 'table', 'cards', 'board'];

const textOf = (filter: object) => JSON.stringify(Object.entries(filter).sort());

/**
 * A list's layout and columns. They are the person's own, unless a saved view is open. Changes to
 * a view then stay in the address until it is updated.
 */
export function useArrangement(has: Record<Layout, unknown>, columns: Column<never>[]) {
  const context = useListContext();
  const { resource, sort, setFilters } = context;
  const filter = context.filterValues as Record<string, unknown>;
  const address = (context.displayedFilters as InAddress | null) ?? {};
  const list = LISTS.find((one) => one === resource);
  const views = useSavedViews().filter((one) => one.list === list);
  const view = views.find(({ id }) => id === address.view);
  const amend = (changes: InAddress) => setFilters(filter, { ...address, ...changes });

  const isNarrow = useIsNarrow();
  const [ownLayout, chooseOwnLayout] = useStore<Layout>(`${resource}.view`);
  const layouts = ORDER.filter((id) => has[id]);
  const wished = view ? (address.layout ?? view.layout) : ownLayout;
  const wanted = layouts.find((id) => id === wished) ?? layouts[0];
  // A phone gets no table.
  const offered = layouts.filter((id) => !(isNarrow && id === 'table'));

  const own = useChosenColumns(has.table ? list : undefined);
  const usual = columns.filter(({ offer }) => !offer).map(({ id }) => id);
  const known = (ids: unknown) =>
    Array.isArray(ids) ? columns.map(({ id }) => id).filter((id) => ids.includes(id)) : usual;
  const shown = known(view ? (address.columns ?? view.columns) : own.chosen);

  const contents: ViewContents = {
    filter,
    sortField: sort.field,
    sortOrder: sort.order,
    layout: wanted ?? null,
    columns: has.table ? shown : null,
  };
  const isChanged =
    view !== undefined &&
    (textOf(filter) !== textOf(view.filter) ||
      sort.field !== (view.sortField ?? sort.field) ||
      sort.order !== (view.sortOrder ?? sort.order) ||
      wanted !== (layouts.find((id) => id === view.layout) ?? layouts[0]) ||
      shown.join() !== known(view.columns).join());

  return {
    list,
    views,
    view,
    contents,
    isChanged,
    offered,
    layout: offered.find((id) => id === wanted) ?? offered[0],
    chooseLayout: (layout: Layout) => (view ? amend({ layout }) : chooseOwnLayout(layout)),
    shown,
    isLoading: own.isLoading,
    chooseColumns: (ids: string[] | null) =>
      view ? amend({ columns: ids ?? usual }) : own.choose(ids),
  };
}

export type Arrangement = ReturnType<typeof useArrangement>;
