import type { OwnTestimonialDto } from '@firstday/backend/api';
import { useState } from 'react';
import { api } from '../api';
import { LinkedPage } from '../links/LinkedPage';
import { Message } from '../links/Message';
import { thisLink } from '../links/useLinked';
import { Given } from './Given';
import './testimonial.css';
import { TestimonialForm } from './TestimonialForm';

const load = () => api.get('/api/testimonials/{token}', { path: thisLink() });

export default function TestimonialPage() {
  return (
    <LinkedPage load={load}>{(state, setState) => <Own {...{ state, setState }} />}</LinkedPage>
  );
}

function Own({
  state,
  setState,
}: {
  state: OwnTestimonialDto;
  setState: (state: OwnTestimonialDto) => void;
}) {
  const [isWriting, setWriting] = useState(false);

  function onChange(changed: OwnTestimonialDto) {
    setState(changed);
    setWriting(false);
  }
  const write = () => setWriting(true);
  return state.mayWrite && (isWriting || state.status === 'asked') ? (
    <TestimonialForm
      own={state}
      onSent={onChange}
      onCancel={isWriting ? () => setWriting(false) : undefined}
    />
  ) : state.quote ? (
    <Given own={{ ...state, quote: state.quote }} onWrite={write} onChange={onChange} />
  ) : state.status === 'withdrawn' ? (
    <Message
      heading="Your words are withdrawn"
      text="They are not on our site, and we won’t use them."
    >
      {state.mayWrite && (
        <button type="button" className="button button-outline" onClick={write}>
          Write something new
        </button>
      )}
    </Message>
  ) : (
    <Message heading="This link is no longer in use" text="Thank you all the same." />
  );
}
