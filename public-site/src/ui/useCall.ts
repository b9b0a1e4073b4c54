import { useRef, useState } from 'react';
import { type ApiError, asApiError } from '../api';

/** A request that someone waits for: whether it is running, and why it last failed. One at a time. */
export function useCall() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();
  // Not the state, which a second press can outrun.
  const isRunning = useRef(false);

  async function run(call: () => Promise<unknown>, onError?: (error: ApiError) => unknown) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await call();
    } catch (thrown) {
      await onError?.(asApiError(thrown));
      setError(asApiError(thrown));
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }

  return { isBusy, error, run: (...args: Parameters<typeof run>) => void run(...args) };
}
