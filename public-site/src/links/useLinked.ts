import { useEffect, useState } from 'react';
import { type ApiError, asApiError } from '../api';

/** The token of a page that is reached by a mailed link, such as `/reference/TOKEN`. */
export const thisLink = () => ({ token: location.pathname.split('/')[2] ?? '' });

/** Reads what the link is for. That must change nothing, as mail scanners open every link. */
export function useLinked<State>(load: () => Promise<State>) {
  const [state, setState] = useState<State>();
  const [error, setError] = useState<ApiError>();
  useEffect(() => {
    load().then(setState, (thrown: unknown) => setError(asApiError(thrown)));
  }, [load]);
  return { state, setState, error };
}
