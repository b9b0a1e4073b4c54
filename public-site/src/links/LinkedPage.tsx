import './links.css';
import type { ReactNode } from 'react';
import { Layout } from '../marketing/Layout';
import { PhoneLink } from '../marketing/parts/PhoneLink';
import { Spinner } from '../ui/Spinner';
import { Message } from './Message';
import { useLinked } from './useLinked';

interface LinkedPageProps<State> {
  load: () => Promise<State>;
  children: (state: State, setState: (state: State) => void) => ReactNode;
}

/** A page that a mailed link opens. */
export function LinkedPage<State>({ load, children }: LinkedPageProps<State>) {
  const { state, setState, error } = useLinked(load);
  if (!state && !error) return <Spinner />;
  return (
    <Layout aside={<PhoneLink />}>
      {state ? (
        children(state, setState)
      ) : (
        <Message heading="We couldn’t open this link" text={error?.message ?? ''}>
          {error?.status !== 404 && (
            <a className="button button-main" href={location.href}>
              Try again
            </a>
          )}
        </Message>
      )}
    </Layout>
  );
}
