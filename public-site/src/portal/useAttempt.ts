import { asApiError } from '../api';
import { type Toast, useToast } from '../ui/Toast';

/** For an action with no form of its own, whose outcome goes in a toast. */
export function useAttempt() {
  const toast = useToast();
  return (action: Promise<unknown>, failure: string, success?: Toast) =>
    void action.then(
      () => success && toast(success),
      (error: unknown) => toast({ title: failure, text: asApiError(error).message, isError: true }),
    );
}
