import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { useContent } from '../content';
import { TextField } from '../forms/fields/TextField';
import { GuideForm, type GuideRequest } from '../forms/GuideForm';
import { GuideNote } from '../forms/GuideNote';
import { Sent } from '../forms/Sent';
import { Ticks } from '../ui/Ticks';
import { Layout } from './Layout';
import { BackToHome } from './parts/BackToHome';
import { GuideLink } from './parts/GuideLink';
import { GuidePicture } from './parts/GuidePicture';
import { Quote } from './parts/Quote';

export function FreeGuidePage() {
  const { testimonials, landing, hiresForSolar } = useContent();
  const [sent, setSent] = useState<GuideRequest>();
  return (
    <Layout aside={<BackToHome />}>
      <div className="container form-page">
        <div className="form-page-intro">
          <p className="eyebrow">Free guide for business owners</p>
          <h1>
            {hiresForSolar
              ? 'Hire your next great rep yourself.'
              : 'Make your next great hire yourself.'}
          </h1>
          <p className="lead">
            The method we use to hire {landing.staffKind}, written down. Read it over a coffee, and
            take it into your next interview.
          </p>
        </div>
        <div className="card form-page-form">
          {sent ? (
            <Sent title="Success!">
              <GuideNote {...sent} />
              <GuideLink isMain>Download Guide Now</GuideLink>
              <a className="button button-quiet" href="/">
                Back to Home
              </a>
            </Sent>
          ) : (
            <GuideForm
              name="free-guide"
              title="Where should we send it?"
              label="Get My Free Guide"
              sentText="Check your inbox for the download link."
              onSent={setSent}
            >
              <TextField
                name="name"
                label="Full Name"
                required="Name is required"
                autoComplete="name"
              />
            </GuideForm>
          )}
        </div>
        <div className="form-page-more guide-contents">
          <GuidePicture />
          <Ticks
            items={[
              'A one-page brief that attracts the right people',
              'A ten-minute phone screen',
              `Interview questions${hiresForSolar ? ' for sales and solar' : ''}, with what a good answer sounds like`,
              'A scorecard to print',
            ]}
          />
        </div>
      </div>
      <section className="section section-white">
        <div className="container split split-even">
          <div className="section-head">
            <h2>No time to do it yourself?</h2>
            <p className="lead">
              We’ll run the whole search for one flat fee, paid only when your hire starts.
            </p>
            <a className="arrow-link" href="/booking">
              Talk to us about the role <ArrowRight />
            </a>
          </div>
          <Quote testimonial={testimonials[1] ?? testimonials[0]} />
        </div>
      </section>
      <div className="call-bar">
        <a className="button" href="/booking">
          Book Your Free Hiring Strategy Call
        </a>
      </div>
    </Layout>
  );
}
