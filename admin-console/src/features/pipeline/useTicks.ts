import type { PipelineEntryDto } from '@firstday/backend/api';
import { LIMITS, tooManyToSelect } from '@firstday/backend/limits';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { messageOf } from '../../api/http';
import { useToast } from '../../ui/useToast';
import { readAll } from './queries';

/**
 * Ticks last from page to page, but only while the filter does. One counts only while its person
 * still matches, so that nobody is changed after a colleague has moved them on.
 */
export function useTicks(
  roleId: number,
  filter: object,
  onPage: PipelineEntryDto[],
  total: number,
) {
  const toast = useToast();
  const queryClient = useQueryClient();
  const key = JSON.stringify(filter);
  const [ticks, setTicks] = useState({ key, ids: [] as number[] });
  if (ticks.key !== key) setTicks({ key, ids: [] });

  const isOnePage = total <= onPage.length;
  const everyone = {
    queryKey: ['pipeline-all', roleId, key],
    queryFn: () => readAll(roleId, filter),
  };
  const { data } = useQuery({
    ...everyone,
    enabled: !isOnePage && ticks.ids.length > 0,
    staleTime: 2_000,
  });
  const ticked = new Set(ticks.ids);
  const latest = new Map([...((!isOnePage && data) || []), ...onPage].map((one) => [one.id, one]));
  const people = [...latest.values()].filter(({ id }) => ticked.has(id));

  const choose = (ids: number[]) => setTicks({ key, ids });
  async function chooseAll() {
    try {
      if (total > LIMITS.bulk) throw new Error(tooManyToSelect(total));
      choose((isOnePage ? onPage : await queryClient.query(everyone)).map(({ id }) => id));
    } catch (error) {
      toast.failure('Failed to select them all', messageOf(error));
    }
  }
  return { people, choose, chooseAll };
}
