import type { ReactNode } from 'react';
import { LinkedPage } from '../links/LinkedPage';
import { type Ending, Message } from '../links/Message';

interface LinkPageProps<State, Closed extends string> {
  load: () => Promise<State>;
  /** What to say once it is no longer waiting for an answer. */
  endings: Record<Closed, Ending>;
  children: (state: State, onAnswered: (state: State) => void) => ReactNode;
}

/** A form that can be answered once. */
export const LinkPage = <Closed extends string, State extends { status: Closed | 'waiting' }>({
  load,
  endings,
  children,
}: LinkPageProps<State, Closed>) => (
  <LinkedPage load={load}>
    {(state, setState) =>
      state.status === 'waiting' ? (
        <div className="container linked-page">{children(state, setState)}</div>
      ) : (
        <Message {...endings[state.status]} />
      )
    }
  </LinkedPage>
);
