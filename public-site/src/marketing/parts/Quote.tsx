import type { TestimonialDto } from '@firstday/backend/api';
import { SampleMark } from './SampleMark';

export function Quote({ testimonial }: { testimonial?: TestimonialDto }) {
  if (!testimonial) return null;
  const { quote, author, business, isSample } = testimonial;
  return (
    <figure className="quote">
      {isSample && <SampleMark>Sample: not a real client’s words</SampleMark>}
      <blockquote>“{quote}”</blockquote>
      <figcaption>
        <strong>{author}</strong> {business}
      </figcaption>
    </figure>
  );
}
