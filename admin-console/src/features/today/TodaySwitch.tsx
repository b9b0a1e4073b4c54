import type { TodayDto } from '@firstday/backend/api';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api, messageOf } from '../../api/http';
import { type Scope, ScopeSwitch } from '../../ui/ScopeSwitch';
import { useToast } from '../../ui/useToast';

/** The choice is kept with the account, so it outlasts a session and follows them to a phone. */
export function TodaySwitch({ today }: { today: TodayDto }) {
  const queryClient = useQueryClient();
  const toast = useToast();
  const choice = useMutation({
    // Quick presses are saved one after another, so the last one stands.
    scope: { id: 'today-scope' },
    mutationFn: (scope: Scope) => api.put('/api/admin/today/scope', { body: { scope } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['today'] }),
    onError: (error) => toast.failure('Failed to switch', messageOf(error)),
  });
  return (
    <ScopeSwitch
      value={choice.isPending ? choice.variables : today.scope}
      onChange={choice.mutate}
      unassigned={today.unassignedTotal ?? 0}
    />
  );
}
