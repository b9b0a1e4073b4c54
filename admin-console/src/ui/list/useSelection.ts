import { createContext } from 'react';
import { useListContext } from 'react-admin';

/** Only rows on screen count as chosen, so that nothing out of sight is ever changed. */
export function useSelection() {
  const { data = [], selectedIds, onSelect } = useListContext<{ id: number }>();
  const all = data.map(({ id }) => id);
  return { all, ids: all.filter((id) => selectedIds.includes(id)), choose: onSelect };
}

export const SelectionContext = createContext<ReturnType<typeof useSelection> | undefined>(
  undefined,
);
