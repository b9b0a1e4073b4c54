import { useState } from 'react';
import { api, asApiError } from '../api';
import { useContent } from '../content';
import { thisLink } from '../links/useLinked';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useHydrated } from '../ui/useHydrated';
import { Layout } from './Layout';
import { BackToHome } from './parts/BackToHome';

/** Opening it changes nothing, as mail scanners open every link. */
export function UnsubscribePage() {
  const { tradingName, email } = useContent();
  const [state, setState] = useState<'asking' | 'unsubscribed' | 'subscribed'>('asking');
  const [problem, setProblem] = useState<string>();
  const isHydrated = useHydrated();
  const isOut = state === 'unsubscribed';

  async function change() {
    setProblem(undefined);
    try {
      const path = thisLink();
      if (isOut) await api.delete('/api/unsubscribe/{token}', { path });
      else await api.post('/api/unsubscribe/{token}', { path });
      setState(isOut ? 'subscribed' : 'unsubscribed');
    } catch (error) {
      setProblem(`${asApiError(error).message} You can also write to ${email}.`);
    }
  }

  return (
    <Layout aside={<BackToHome />}>
      <div className="container message">
        {state === 'asking' ? (
          <h1>Unsubscribe from our emails?</h1>
        ) : (
          <FocusedHeading key={state} as="h1">
            {isOut ? 'You’re unsubscribed' : 'You’re subscribed again'}
          </FocusedHeading>
        )}
        <p className="lead">
          {state === 'subscribed'
            ? `${tradingName} may send you the occasional reminder or hiring tip.`
            : `${tradingName} will send you no more marketing. Anything that you ask for, such as a proposal, will still reach you.`}
        </p>
        {problem && <Notice isProblem>{problem}</Notice>}
        <button
          type="button"
          className={state === 'asking' ? 'button button-main' : 'button button-outline'}
          disabled={!isHydrated}
          onClick={() => void change()}
        >
          {isOut ? 'Subscribe again' : 'Unsubscribe'}
        </button>
      </div>
    </Layout>
  );
}
