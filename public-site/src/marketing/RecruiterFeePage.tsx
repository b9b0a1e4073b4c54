import { useState } from 'react';
import { useContent } from '../content';
import { TextField } from '../forms/fields/TextField';
import { GuideForm, type GuideRequest } from '../forms/GuideForm';
import { GuideNote } from '../forms/GuideNote';
import { Sent } from '../forms/Sent';
import { Ticks } from '../ui/Ticks';
import { FeeCalculator } from './calculator/FeeCalculator';
import { Layout } from './Layout';
import { BackToHome } from './parts/BackToHome';
import { DiscoveryCall } from './parts/DiscoveryCall';
import { GuideLink } from './parts/GuideLink';

export function RecruiterFeePage() {
  const { hiresForSolar } = useContent();
  const [sent, setSent] = useState<GuideRequest>();
  return (
    <Layout aside={<BackToHome />}>
      <div className="on-dark">
        <div className="container form-page">
          <div className="form-page-intro">
            <p className="eyebrow">Free guide for business owners</p>
            <h1>Never Pay a Recruiter Fee Again</h1>
            <p className="lead">
              Recruiters charge 15–20% of salary for four jobs that you can do yourself. Our guide
              shows you how, step by step.
            </p>
          </div>
          <div className="card form-page-form">
            {sent ? (
              <Sent
                title={
                  sent.isRepeat
                    ? 'Thanks! Here is your guide.'
                    : 'Thanks! Your guide is on the way.'
                }
              >
                <GuideNote {...sent} />
                <GuideLink>Read the guide now</GuideLink>
                <p>Have a role open now? Talk it through with us for 30 minutes, at no cost.</p>
                <a className="button button-main" href="/booking#discovery">
                  Book a free discovery call
                </a>
              </Sent>
            ) : (
              <GuideForm
                name="recruiter-fee-guide"
                title="Get the guide"
                label="Get the Free Guide Now"
                sentText="Check your inbox for instant access."
                onSent={setSent}
              >
                <div className="field-pair">
                  <TextField
                    name="firstName"
                    label="First Name"
                    required="First name is required"
                    autoComplete="given-name"
                  />
                  <TextField
                    name="lastName"
                    label="Last Name"
                    required="Last name is required"
                    autoComplete="family-name"
                  />
                </div>
              </GuideForm>
            )}
          </div>
          <div className="form-page-more">
            <Ticks
              items={[
                'The four questions to ask before you sign a recruiter’s terms',
                `Where to find good ${hiresForSolar ? 'reps' : 'people'} who aren’t reading job ads`,
                `How to tell ${hiresForSolar ? 'a closer' : 'a good worker'} from a good talker`,
                'How to make the offer before a competitor does',
              ]}
            />
          </div>
        </div>
      </div>
      <FeeCalculator title="What is commission costing you?" />
      <DiscoveryCall />
    </Layout>
  );
}
