import type { ListName } from '@firstday/backend/lists';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api, messageOf } from '../../api/http';
import { useToast } from '../useToast';

const queryKey = ['chosen-columns'];

/** The columns that the person shows in a list, or null for the usual ones. A change shows at once. */
export function useChosenColumns(list: ListName | undefined) {
  const toast = useToast();
  const queryClient = useQueryClient();
  const [unsaved, setUnsaved] = useState<{ columns: string[] | null }>();
  const { data, isLoading } = useQuery({
    queryKey,
    queryFn: () => api.get('/api/admin/profile/columns'),
    enabled: list !== undefined,
  });
  const { mutate } = useMutation({
    // One at a time, so that the last click is what is stored.
    scope: { id: 'chosen-columns' },
    mutationFn: (body: { list: ListName; columns: string[] | null }) =>
      api.put('/api/admin/profile/columns', { body }),
    onSuccess: (all) => queryClient.setQueryData(queryKey, all),
    onError: (error) => toast.failure('Failed to save your columns', messageOf(error)),
  });

  function choose(columns: string[] | null) {
    if (!list) return;
    setUnsaved({ columns });
    mutate({ list, columns }, { onSettled: () => setUnsaved(undefined) });
  }
  const chosen = (unsaved ?? data?.find((one) => one.list === list))?.columns ?? null;
  return { chosen, choose, isLoading };
}
