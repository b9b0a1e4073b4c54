/** What a client can say about a proposal, other than yes. */
import type { PublicProposalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { useState } from 'react';
import { api, type ApiError } from '../api';
import { telHref } from '../content';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';

export interface AnswerProps {
  token: string;
  proposal: PublicProposalDto;
  onAttempt: () => void;
  onAnswered: (proposal: PublicProposalDto) => void;
  /** Reloads the proposal, if the refusal means that the page is out of date. */
  onOutdated: (error: ApiError) => unknown;
}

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

interface LapsedProps extends AnswerProps {
  takesFocus: boolean;
  mayAsk: boolean;
}

/** For a proposal that has expired or was declined. */
export function Lapsed({ token, proposal, takesFocus, mayAsk, ...on }: LapsedProps) {
  const { declinedAt, expiresAt, renewalRequestedAt, createdAt } = proposal;
  const { name, phone, timeZone } = proposal.document.agency;
  const { isBusy, error, run } = useCall();
  const date = formatDate(declinedAt ?? expiresAt ?? createdAt, timeZone);
  const title = renewalRequestedAt
    ? 'A new proposal has been requested'
    : `This proposal ${declinedAt ? 'was declined' : 'expired'} on ${date}`;

  function ask() {
    on.onAttempt();
    run(
      async () =>
        on.onAnswered(
          await api.post('/api/proposals/{id}/request-renewal', { path: { id: token } }),
        ),
      on.onOutdated,
    );
  }

  return (
    <section className="lapsed">
      {takesFocus ? (
        <FocusedHeading key={title} as="h2">
          {title}
        </FocusedHeading>
      ) : (
        <h2>{title}</h2>
      )}
      <p>
        {renewalRequestedAt
          ? `${name} has been told, and will be in touch. This one can no longer be signed.`
          : `It can no longer be signed. ${declinedAt ? 'If things change,' : 'If you are still hiring,'} we’ll gladly send a new one.`}{' '}
        You can also call <a href={telHref(phone)}>{phone}</a>.
      </p>
      {error && <Notice isProblem>{error.message}</Notice>}
      {mayAsk && !renewalRequestedAt && (
        <button
          type="button"
          className="button button-main no-print"
          disabled={isBusy}
          onClick={ask}
        >
          {isBusy ? 'Asking...' : 'Ask for a new proposal'}
        </button>
      )}
    </section>
  );
}
