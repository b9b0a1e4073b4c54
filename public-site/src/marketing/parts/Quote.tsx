import type { TestimonialDto } from '@firstday/backend/api';

/** Made-up content must not be able to pass for real, so the mark is words and not only a style. */
export function SampleMark({ children }: { children: string }) {
  return <p className="sample-mark">{children}</p>;
}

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
