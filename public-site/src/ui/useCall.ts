import { useState } from 'react';
import { type ApiError, asApiError } from '../api';

/** A request that someone waits for: whether it is running, and why it last failed. */
export function useCall() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();

  async function run(call: () => Promise<unknown>, onError?: (error: ApiError) => unknown) {
    setBusy(true);
    setError(undefined);
    try {
      await call();
    } catch (thrown) {
      await onError?.(asApiError(thrown));
      setError(asApiError(thrown));
    } finally {
      setBusy(false);
    }
  }

  return { isBusy, error, run: (...args: Parameters<typeof run>) => void run(...args) };
}
