import { formatMoneyExact } from '@firstday/backend/money';
import { ArrowRight, Lock } from 'lucide-react';
import { Badge } from '../portal/Badge';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { goToCheckout, load, type PayState, read } from './link';
import { wordsFor } from './words';

interface StandingProps {
  page: PayState;
  onChange: (page: PayState) => void;
}

/** What is owed, and the one thing to do about it. */
export function Standing({ page, onChange }: StandingProps) {
  const { balanceCents, replacement, isUnconfirmed } = page;
  const { look, heading, lines } = wordsFor(page);
  const { run, isBusy, error } = useCall();
  const pay = () =>
    run(
      () => goToCheckout(balanceCents),
      ({ status }) => status === 409 && read().then(onChange, () => undefined),
    );
  return (
    <section className="card pay-standing" aria-label="Balance">
      <div role="status">
        <Badge look={look} />
        <h2>{heading}</h2>
        {lines.map((line) => line && <p key={line}>{line}</p>)}
      </div>
      {page.hasFailedDebit && !isUnconfirmed && (
        <Notice isProblem>
          Your bank debit did not go through, so this invoice is still owing.
        </Notice>
      )}
      {error && <Notice isProblem>{error.message}</Notice>}
      {replacement && (
        <a className="button button-main" href={replacement.payUrl}>
          Open {replacement.number} <ArrowRight />
        </a>
      )}
      {isUnconfirmed ? (
        <button
          type="button"
          className="button button-outline"
          aria-disabled={isBusy}
          onClick={() => run(() => load().then(onChange))}
        >
          {isBusy ? 'Checking...' : 'Check again'}
        </button>
      ) : (
        page.canPayOnline && (
          <>
            <button
              type="button"
              className="button button-main"
              aria-disabled={isBusy}
              onClick={pay}
            >
              {isBusy ? 'Opening Stripe...' : `Pay ${formatMoneyExact(balanceCents)}`}
            </button>
            <p className="pay-note">
              <Lock /> You pay on Stripe’s secure page. There is no surcharge.
            </p>
          </>
        )
      )}
    </section>
  );
}
