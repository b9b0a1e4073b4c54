import { LIMITS } from '@firstday/backend/limits';
import { useState } from 'react';
import { api } from '../api';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { AnswerProps } from './answer-props';

export function Decline({ token, onAttempt, onAnswered, onOutdated }: AnswerProps) {
  const [reason, setReason] = useState('');
  const { isBusy, error, run } = useCall();
  return (
    <details className="decline no-print">
      <summary>Not going ahead? Decline this proposal</summary>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          onAttempt();
          run(
            async () =>
              onAnswered(
                await api.post('/api/proposals/{id}/decline', {
                  path: { id: token },
                  body: { reason },
                }),
              ),
            onOutdated,
          );
        }}
      >
        <div className="field">
          <label htmlFor="reason">Why are you declining?</label>
          <textarea
            id="reason"
            rows={3}
            maxLength={LIMITS.longText}
            placeholder="The fee, the timing, the role is filled..."
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </div>
        {error && <Notice isProblem>{error.message}</Notice>}
        <button type="submit" className="button button-outline" disabled={isBusy}>
          {isBusy ? 'Declining...' : 'Decline proposal'}
        </button>
      </form>
    </details>
  );
}
