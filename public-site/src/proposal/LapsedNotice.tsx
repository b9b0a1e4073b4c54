import { formatDate } from '@firstday/backend/dates';
import { api } from '../api';
import { telHref } from '../content';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { AnswerProps } from './answer-props';

interface LapsedProps extends AnswerProps {
  takesFocus: boolean;
  mayAsk: boolean;
}

/** For a proposal that has expired or was declined. */
export function LapsedNotice({ token, proposal, takesFocus, mayAsk, ...on }: LapsedProps) {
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
