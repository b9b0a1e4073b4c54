import { useQueryClient } from '@tanstack/react-query';
import { useLogoutIfAccessDenied } from 'react-admin';
import { messageOf } from '../api/http';
import { useSingleMutation } from '../api/useSingleMutation';
import { useHoldUpdates } from './useHoldUpdates';
import { useToast } from './useToast';

interface Outcomes<Result> {
  /** The heading of the toast that gives the server's reason. */
  failure: string | ((error: unknown) => string);
  /** In place of that reason. */
  reasonOf?: (error: unknown) => string;
  success?: string | ((result: Result) => string | undefined);
  onDone?: (result: Result) => unknown;
  /** The resource of a record that the call deletes, which there is then no point in reloading. */
  deletesFrom?: string;
}

/** Reloads whatever is on screen, as one write can change counts, history and neighbours. */
export function useReload() {
  const queryClient = useQueryClient();
  return (deletedFrom?: string) =>
    queryClient.invalidateQueries({
      predicate: ({ queryKey: [resource, kind] }) =>
        resource !== 'auth' &&
        resource !== 'changes' &&
        resource !== 'import' &&
        // A message that is leaving is polled anyway, and is deleted with its record.
        resource !== 'delivery' &&
        !(resource === deletedFrom && kind === 'getOne'),
    });
}

/** A write that staff wait for, and whose outcome they are always told. */
export function useAction<Result, Input = void>(
  call: (input: Input) => Promise<Result>,
  { failure, reasonOf = messageOf, success, onDone, deletesFrom }: Outcomes<Result>,
) {
  const toast = useToast();
  const reload = useReload();
  const logoutIfAccessDenied = useLogoutIfAccessDenied();
  const mutation = useSingleMutation({
    mutationFn: call,
    async onSuccess(result) {
      const message = typeof success === 'function' ? success(result) : success;
      if (message) toast.success(message);
      onDone?.(result);
      await reload(deletesFrom);
    },
    async onError(error) {
      toast.failure(typeof failure === 'function' ? failure(error) : failure, reasonOf(error));
      if (!(await logoutIfAccessDenied(error))) await reload();
    },
  });
  // The deleted record's page stays on screen until the next one has loaded.
  useHoldUpdates(deletesFrom !== undefined && mutation.isSuccess);
  return mutation;
}
