import { useId, useState } from 'react';
import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { ConfirmButtons } from '../ui/ConfirmButtons';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { PartProps } from './link';

export function Withdraw({ application: { standing }, onChange }: PartProps) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  const withdraw = () =>
    api.post('/api/applications/{token}/withdraw', { path: thisLink() }).then(onChange);
  return (
    <section className="own-part">
      <h2>No longer interested?</h2>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className="own-question" role="group" aria-labelledby={id}>
          <p id={id}>
            <strong>Withdraw this application?</strong> We will stop considering you for this role
            {standing === 'with_employer' && ', and cancel any interview'}.
          </p>
          <ConfirmButtons
            keep="Keep my application"
            confirm="Yes, withdraw"
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(withdraw)}
          />
        </div>
      ) : (
        <div className="actions">
          <button
            type="button"
            className="button button-outline"
            autoFocus={isAsking === false}
            onClick={() => setAsking(true)}
          >
            Withdraw my application
          </button>
        </div>
      )}
    </section>
  );
}
