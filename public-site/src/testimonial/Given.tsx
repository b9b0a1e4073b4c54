import type { OwnTestimonialDto } from '@firstday/backend/api';
import { useId, useState } from 'react';
import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { Quote } from '../marketing/parts/Quote';
import { ConfirmButtons } from '../ui/ConfirmButtons';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';

const STANDING: Partial<Record<OwnTestimonialDto['status'], string>> = {
  private: 'We will keep your words to ourselves.',
  permitted: 'You have said that we may publish your words. They are not on our site yet.',
  published: 'Your words are on our site.',
};

interface Props {
  own: OwnTestimonialDto & { quote: string };
  onWrite: () => void;
  onChange: (own: OwnTestimonialDto) => void;
}

export function Given({ own, onWrite, onChange }: Props) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  const withdraw = () =>
    api.post('/api/testimonials/{token}/withdraw', { path: thisLink() }).then(onChange);
  return (
    <div className="container reference-page">
      <FocusedHeading as="h1">Thank you</FocusedHeading>
      <p className="lead">{STANDING[own.status]}</p>
      <div className="testimonial-shown">
        <Quote testimonial={{ ...own, isSample: false }} />
      </div>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className="testimonial-question" role="group" aria-labelledby={id}>
          <p id={id}>
            <strong>Withdraw your words?</strong>{' '}
            {own.status === 'published' ? 'They come off our site at once.' : 'We won’t use them.'}
          </p>
          <ConfirmButtons
            keep="Keep them"
            confirm="Yes, withdraw"
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(withdraw)}
          />
        </div>
      ) : (
        <div className="actions">
          {own.mayWrite && (
            <button type="button" className="button button-outline" onClick={onWrite}>
              Change
            </button>
          )}
          <button
            type="button"
            className="button button-outline"
            autoFocus={isAsking === false}
            onClick={() => setAsking(true)}
          >
            Withdraw
          </button>
        </div>
      )}
      <p className="fine-print">The link in our email always brings you back here.</p>
    </div>
  );
}
