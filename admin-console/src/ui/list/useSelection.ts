import { useQuery, useQueryClient } from '@tanstack/react-query';
import { createContext, useState } from 'react';
import { useListContext } from 'react-admin';
import { api, messageOf } from '../../api/http';
import { API_PATHS, type ResourceWith } from '../../api/resources';
import { useToast } from '../useToast';

export interface Selection {
  /** The rows on screen. */
  all: number[];
  ids: number[];
  choose: (ids: number[]) => void;
}

export const SelectionContext = createContext<Selection | undefined>(undefined);

const NONE: { ids: number[]; spansPages: boolean } = { ids: [], spansPages: false };

/**
 * Only rows on screen count as chosen, until all that match are. Those are fixed at that moment:
 * a record that matches later is not added, and one that stops matching drops out.
 */
export function useSelection(resource: ResourceWith<'/ids'> | undefined, baseFilter?: object) {
  const toast = useToast();
  const queryClient = useQueryClient();
  const list = useListContext<{ id: number }>();
  const filter = JSON.stringify({ ...baseFilter, ...(list.filterValues as object) });
  const [ticks, setTicks] = useState({ filter, ...NONE });
  if (ticks.filter !== filter) setTicks({ filter, ...NONE });

  const matching = {
    queryKey: [resource, 'ids', filter],
    queryFn: async () =>
      resource ? (await api.get(`${API_PATHS[resource]}/ids`, { query: { filter } })).ids : [],
  };
  const { data: stillMatching = [] } = useQuery({
    ...matching,
    enabled: ticks.spansPages,
    staleTime: 2_000,
  });
  const all = list.data?.map(({ id }) => id) ?? [];
  const ticked = new Set(ticks.ids);

  async function chooseMatching() {
    try {
      setTicks({ filter, ids: await queryClient.query(matching), spansPages: true });
    } catch (error) {
      toast.failure('Failed to select them all', messageOf(error));
    }
  }
  return {
    all,
    ids: (ticks.spansPages ? stillMatching : all).filter((id) => ticked.has(id)),
    total: list.total ?? all.length,
    choose: (ids: number[]) =>
      setTicks({ filter, ids, spansPages: ticks.spansPages && ids.length > 0 }),
    chooseMatching,
  };
}
