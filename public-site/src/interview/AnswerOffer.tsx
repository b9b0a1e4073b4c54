import type { OfferDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { type PropsWithChildren, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '../api';
import { ActionForm, textOf } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import type { Answers } from '../forms/useSiteForm';
import { thisLink } from '../links/useLinked';
import { ConfirmButtons } from '../ui/ConfirmButtons';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { PageProps } from './link';
import { OfferFacts } from './OfferFacts';

export function AnswerOffer({
  page,
  show,
  offer,
  children,
}: PropsWithChildren<PageProps & { offer: OfferDto }>) {
  const [choice, setChoice] = useState<'accept' | 'decline'>();
  const [sharesContactDetails, setSharesContactDetails] = useState(true);
  const { run, isBusy, error } = useCall();
  const form = useForm<Answers>();
  const answer = (isAccepted: boolean, message?: string) =>
    show(
      api.post('/api/interviews/{token}/offer/answer', {
        path: thisLink(),
        body: { offerId: offer.id, isAccepted, sharesContactDetails, message },
      }),
    );
  return (
    <div className="container linked-page interview-page">
      <header>
        <p className="eyebrow">{page.roleTitle}</p>
        <h1>Your offer from {page.companyName}</h1>
      </header>
      <OfferFacts offer={offer} />
      {error && <Notice isProblem>{error.message}</Notice>}
      {!choice && (
        <div className="actions">
          <button type="button" className="button button-main" onClick={() => setChoice('accept')}>
            Accept the offer
          </button>
          <button
            type="button"
            className="button button-outline"
            onClick={() => setChoice('decline')}
          >
            Decline
          </button>
        </div>
      )}
      {choice === 'accept' && (
        <div className="card form">
          <p>{`We will tell ${page.companyName} that you accept, and will start on ${formatCalendarDate(offer.startDate)}.`}</p>
          <label className="checkbox">
            <input
              type="checkbox"
              checked={sharesContactDetails}
              onChange={({ target }) => setSharesContactDetails(target.checked)}
            />
            Give them my email and phone, so that they can send my contract.
          </label>
          <ConfirmButtons
            keep="Not yet"
            confirm="Yes, I accept"
            isBusy={isBusy}
            onKeep={() => setChoice(undefined)}
            onConfirm={() => run(() => answer(true))}
          />
        </div>
      )}
      {choice === 'decline' && (
        <ActionForm
          form={form}
          className="card"
          label="Decline the offer"
          onSubmit={({ message }) => answer(false, textOf(message))}
          after={
            <button
              type="button"
              className="button button-quiet"
              autoFocus
              onClick={() => setChoice(undefined)}
            >
              Go back
            </button>
          }
        >
          <MessageField
            name="message"
            label="Would you tell us why?"
            placeholder="Only our team reads this."
          />
        </ActionForm>
      )}
      {children}
      <p className="fine-print">
        Want to talk it over first? Call us. Your employment contract will come from{' '}
        {page.companyName}.
      </p>
    </div>
  );
}
