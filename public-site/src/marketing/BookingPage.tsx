import { describeCall } from '@firstday/backend/calls';
import { guaranteeNameOf } from '@firstday/backend/contract-terms';
import { formatMoney } from '@firstday/backend/money';
import { CalendarDays, CircleCheck } from 'lucide-react';
import { useContent } from '../content';
import { BookedCall } from '../forms/BookedCall';
import { BookingForm } from '../forms/BookingForm';
import { type SentEnquiry, useSentEnquiry } from '../forms/useSentEnquiry';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Ticks } from '../ui/Ticks';
import { Layout } from './Layout';
import { GuideLink } from './parts/GuideLink';
import { PhoneLink } from './parts/PhoneLink';
import { Quote } from './parts/Quote';

export function BookingPage() {
  const { defaultFeeCents, guaranteeDays, testimonials } = useContent();
  const { sent, onSent } = useSentEnquiry();
  return (
    <Layout aside={<PhoneLink />}>
      {sent ? (
        <Confirmation {...sent} />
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
            <BookingForm onSent={onSent} />
          </div>
          <div className="form-page-more">
            <Ticks
              items={[
                `One flat fee of ${formatMoney(defaultFeeCents)} a hire, GST included`,
                'Nothing to pay until your hire’s first day',
                `${guaranteeNameOf(guaranteeDays)} replacement guarantee`,
              ]}
            />
            <Quote testimonial={testimonials[0]} />
          </div>
        </div>
      )}
    </Layout>
  );
}

function Confirmation({ picker, call, phoneDoubt, startAgain }: SentEnquiry) {
  const isDiscovery = location.hash === '#discovery';
  return (
    <div className="container message">
      <CircleCheck className="message-icon" />
      <FocusedHeading as="h1">
        You&apos;re In! Next Step: Start Interviewing Pre-Screened Talent
      </FocusedHeading>
      <p className="lead">
        {call ? (
          <BookedCall call={call} />
        ) : (
          (phoneDoubt ??
          `Choose a time for your ${describeCall(isDiscovery ? 'discovery' : 'hiring')}, or we’ll ring you within 4 business hours.`)
        )}
      </p>
      <div className="actions">
        <a className="button button-main" href={isDiscovery ? `${picker}#discovery` : picker}>
          <CalendarDays /> {call ? 'See or change your call' : 'Start Hiring Now'}
        </a>
        <GuideLink>Download the Free Hiring Guide</GuideLink>
      </div>
      <div className="actions">
        <button type="button" className="button button-quiet" onClick={startAgain}>
          Send another enquiry
        </button>
        <a className="button button-quiet" href="/">
          Back to Home
        </a>
      </div>
    </div>
  );
}
