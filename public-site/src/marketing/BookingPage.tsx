import { describeCall } from '@firstday/backend/calls';
import { formatMoney } from '@firstday/backend/money';
import { CalendarDays, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useContent } from '../content';
import { BookingForm } from '../forms/enquiry-forms';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Ticks } from '../ui/Ticks';
import { Layout } from './Layout';
import { GuideLink } from './parts/guide';
import { PhoneLink } from './parts/Header';
import { Quote } from './parts/Quote';

export function BookingPage() {
  const { defaultFeeCents, testimonials } = useContent();
  const [picker, setPicker] = useState<string>();
  return (
    <Layout aside={<PhoneLink />}>
      {picker ? (
        <Confirmation picker={picker} />
      ) : (
        <div className="container form-page">
          <div className="form-page-intro">
            <p className="eyebrow">Book a free call</p>
            <h1>Tell us who you need.</h1>
            <p className="lead">
              We’ll call within 4 business hours and tell you straight whether we can fill the role.
            </p>
          </div>
          <div className="card form-page-form">
            <BookingForm onSent={setPicker} />
          </div>
          <div className="form-page-more">
            <Ticks
              items={[
                `One flat fee of ${formatMoney(defaultFeeCents)} a hire, GST included`,
                'Nothing to pay until your hire’s first day',
                '14-day replacement guarantee',
              ]}
            />
            <Quote testimonial={testimonials[0]} />
          </div>
        </div>
      )}
    </Layout>
  );
}

function Confirmation({ picker }: { picker: string }) {
  const isDiscovery = location.hash === '#discovery';
  return (
    <div className="container message">
      <CircleCheck className="message-icon" />
      <FocusedHeading as="h1">
        You&apos;re In! Next Step: Start Interviewing Pre-Screened Talent
      </FocusedHeading>
      <p className="lead">
        Choose a time for your {describeCall(isDiscovery ? 'discovery' : 'hiring')}, or we’ll ring
        you within 4 business hours.
      </p>
      <div className="actions">
        <a className="button button-main" href={isDiscovery ? `${picker}#discovery` : picker}>
          <CalendarDays /> Start Hiring Now
        </a>
        <GuideLink>Download the Free Hiring Guide</GuideLink>
      </div>
      <a href="/">Back to Home</a>
    </div>
  );
}
