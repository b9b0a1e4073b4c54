import { createContext, useState } from 'react';
import { useListContext } from 'react-admin';

/** Only rows on screen count as chosen, so that nothing out of sight is ever changed. */
export function useSelection() {
  const { data = [] } = useListContext<{ id: number }>();
  const [chosen, choose] = useState<number[]>([]);
  const all = data.map(({ id }) => id);
  return { all, ids: all.filter((id) => chosen.includes(id)), choose };
}

export const SelectionContext = createContext<ReturnType<typeof useSelection> | undefined>(
  undefined,
);
