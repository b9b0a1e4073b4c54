import { type ReactNode, useState } from 'react';
import { useLinked } from '../links/useLinked';
import { Notice } from '../ui/Notice';

interface LoadedProps<State> {
  read: (id: number) => Promise<State>;
  id: number;
  children: (state: State, reload: () => void) => ReactNode;
}

/** What a dialog fetches as it opens. */
export function Loaded<State>({ read, id, children }: LoadedProps<State>) {
  const [load, setLoad] = useState(() => () => read(id));
  const { state, error } = useLinked(load);
  if (state) return children(state, () => setLoad(() => () => read(id)));
  return error ? <Notice isProblem>{error.message}</Notice> : <p role="status">Loading...</p>;
}
