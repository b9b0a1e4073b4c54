import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiError } from '../api';
import { useContent } from '../content';
import { useLinked } from '../links/useLinked';
import { Layout } from '../marketing/Layout';
import { PhoneLink } from '../marketing/parts/PhoneLink';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Spinner } from '../ui/Spinner';
import './references.css';

export interface Ending {
  heading: string;
  text: string;
  isDone?: boolean;
}

interface LinkPageProps<State, Closed extends string> {
  load: () => Promise<State>;
  /** What to say once it is no longer waiting for an answer. */
  endings: Record<Closed, Ending>;
  children: (state: State, onAnswered: (state: State) => void) => ReactNode;
}

/** A form that can be answered once. */
export function LinkPage<Closed extends string, State extends { status: Closed | 'waiting' }>({
  load,
  endings,
  children,
}: LinkPageProps<State, Closed>) {
  const { state, setState, error } = useLinked(load);
  if (!state && !error) return <Spinner />;
  return (
    <Layout aside={<PhoneLink />}>
      {!state ? (
        <Unopened error={error} />
      ) : state.status === 'waiting' ? (
        <div className="container reference-page">{children(state, setState)}</div>
      ) : (
        <Message {...endings[state.status]} />
      )}
    </Layout>
  );
}

export const Unopened = ({ error }: { error?: ApiError }) => (
  <Message heading="We couldn’t open this link" text={error?.message ?? ''}>
    {error?.status !== 404 && (
      <a className="button button-main" href={location.href}>
        Try again
      </a>
    )}
  </Message>
);

export function Message({ heading, text, isDone, children }: Ending & { children?: ReactNode }) {
  const { email } = useContent();
  return (
    <div className="container message">
      {isDone && <CircleCheck className="message-icon" />}
      <FocusedHeading as="h1">{heading}</FocusedHeading>
      <p className="lead">{text}</p>
      {children}
      <p>
        You can reach us at <a href={`mailto:${email}`}>{email}</a>.
      </p>
    </div>
  );
}
