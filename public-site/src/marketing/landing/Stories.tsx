import { ArrowRight } from 'lucide-react';
import { hasStories, useContent } from '../../content';
import { Figures } from '../parts/Figures';
import { Quote } from '../parts/Quote';

export function Stories() {
  const content = useContent();
  const { testimonials, figures, caseStudies, landing } = content;
  if (!hasStories(content)) return null;
  return (
    <section className="section" id="success-stories">
      <div className="container">
        <div className="section-head section-head-row">
          <h2>{landing.storiesHeading}</h2>
          {caseStudies.length > 0 && (
            <a className="arrow-link" href="/case-studies">
              Read the case studies <ArrowRight />
            </a>
          )}
        </div>
        <div className="stories">
          {testimonials.map((testimonial, index) => (
            <Quote key={index} testimonial={testimonial} />
          ))}
        </div>
        <Figures figures={figures.slice(3)} />
      </div>
    </section>
  );
}
