import type { OwnTestimonialDto } from '@firstday/backend/api';
import { useState } from 'react';
import { api } from '../api';
import { thisLink, useLinked } from '../links/useLinked';
import { Layout } from '../marketing/Layout';
import { PhoneLink } from '../marketing/parts/PhoneLink';
import { Message, Unopened } from '../references/LinkPage';
import { Spinner } from '../ui/Spinner';
import { Given } from './Given';
import './testimonial.css';
import { TestimonialForm } from './TestimonialForm';

const load = () => api.get('/api/testimonials/{token}', { path: thisLink() });

export default function TestimonialPage() {
  const { state, setState, error } = useLinked(load);
  const [isWriting, setWriting] = useState(false);
  if (!state && !error) return <Spinner />;

  function onChange(changed: OwnTestimonialDto) {
    setState(changed);
    setWriting(false);
  }
  const write = () => setWriting(true);
  return (
    <Layout aside={<PhoneLink />}>
      {!state ? (
        <Unopened error={error} />
      ) : state.mayWrite && (isWriting || state.status === 'asked') ? (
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
      )}
    </Layout>
  );
}
