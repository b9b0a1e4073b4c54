import type { OwnTestimonialDto } from '@firstday/backend/api';
import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { Quote } from '../marketing/parts/Quote';
import { AskFirst } from '../ui/AskFirst';
import { FocusedHeading } from '../ui/FocusedHeading';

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
  const withdraw = () =>
    api.post('/api/testimonials/{token}/withdraw', { path: thisLink() }).then(onChange);
  return (
    <div className="container linked-page">
      <FocusedHeading as="h1">Thank you</FocusedHeading>
      <p className="lead">{STANDING[own.status]}</p>
      <div className="testimonial-shown">
        <Quote testimonial={{ ...own, isSample: false }} />
      </div>
      <AskFirst
        label="Withdraw"
        question={
          <>
            <strong>Withdraw your words?</strong>{' '}
            {own.status === 'published' ? 'They come off our site at once.' : 'We won’t use them.'}
          </>
        }
        keep="Keep them"
        confirm="Yes, withdraw"
        onConfirm={withdraw}
      >
        {own.mayWrite && (
          <button type="button" className="button button-outline" onClick={onWrite}>
            Change
          </button>
        )}
      </AskFirst>
      <p className="fine-print">The link in our email always brings you back here.</p>
    </div>
  );
}
