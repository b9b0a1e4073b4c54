import type { OwnTestimonialDto, WriteTestimonialDto } from '@firstday/backend/api';
import { TESTIMONIAL_LIMITS } from '@firstday/backend/guarantees';
import { useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { api } from '../api';
import { useContent } from '../content';
import { TextField } from '../forms/fields/TextField';
import { useField } from '../forms/fields/useField';
import { useSiteForm } from '../forms/useSiteForm';
import { thisLink } from '../links/useLinked';
import { Quote } from '../marketing/parts/Quote';
import { LinkForm } from '../references/LinkForm';
import { FocusedHeading } from '../ui/FocusedHeading';

interface Props {
  own: OwnTestimonialDto;
  onSent: (own: OwnTestimonialDto) => void;
  /** Given when they have come back to change it. */
  onCancel?: () => void;
}

export function TestimonialForm({ own, onSent, onCancel }: Props) {
  const { tradingName } = useContent();
  const sending = useSiteForm({
    name: `testimonial.${thisLink().token}`,
    deliver: (body: WriteTestimonialDto) =>
      api.post('/api/testimonials/{token}', { path: thisLink(), body }),
    failureTitle: 'Your words were not sent',
    onSent,
  });
  const { control, getValues, setValue, register } = sending.form;
  // After any draft has been put back. The permission is never ticked for them.
  useEffect(() => {
    for (const field of ['quote', 'author', 'business'] as const)
      if (!getValues(field)) setValue(field, own[field] ?? '');
  }, [own, getValues, setValue]);
  const { mayPublish } = useWatch({ control });

  const heading = own.quote ? 'Change your words' : 'How was hiring with us?';
  return (
    <div className="container linked-page">
      {onCancel ? <FocusedHeading as="h1">{heading}</FocusedHeading> : <h1>{heading}</h1>}
      <p className="lead">
        {own.status === 'published'
          ? 'A change takes your words off our site, until we have read the new ones.'
          : 'A sentence or two is plenty. What would you tell another business owner?'}
      </p>
      <LinkForm {...sending} label={mayPublish ? 'Send' : 'Send Privately'}>
        <WordsField />
        <div className="testimonial-credit">
          <TextField name="author" label="Your Name or Role" required="Say how to credit you" />
          <TextField name="business" label="Your Business" />
        </div>
        <Preview />
        <label className="checkbox">
          <input type="checkbox" {...register('mayPublish')} />
          {own.permissionToGive}
        </label>
        <p className="fine-print">
          Unless you tick the box, only {tradingName} reads this. We never edit your words, and this
          link lets you change or withdraw them. See our <a href="/privacy">privacy policy</a>.
        </p>
      </LinkForm>
      {onCancel && (
        <button type="button" className="button button-quiet" onClick={onCancel}>
          Leave it as it is
        </button>
      )}
    </div>
  );
}

function WordsField() {
  const { control, frame } = useField(
    { name: 'quote', label: 'Your Words', required: 'Write a few words' },
    TESTIMONIAL_LIMITS.quote,
  );
  const { length } = (useWatch<Record<string, string | undefined>>().quote ?? '').trim();
  return frame(
    <>
      <textarea rows={5} {...control} />
      <p className="fine-print testimonial-count">
        <span>Please don’t name your new hire.</span>
        <span>
          {length} of {TESTIMONIAL_LIMITS.quote}
        </span>
      </p>
    </>,
  );
}

function Preview() {
  const { quote, author = '', business } = useWatch<Record<string, string | undefined>>();
  return (
    <div className="testimonial-shown">
      <p className="eyebrow">How it would look</p>
      <Quote testimonial={{ quote: quote?.trim() || '…', author, business, isSample: false }} />
    </div>
  );
}
