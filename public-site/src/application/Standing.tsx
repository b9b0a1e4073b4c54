import type { OwnApplicationDto } from '@firstday/backend/api';
import { useState } from 'react';
import { FocusedHeading } from '../ui/FocusedHeading';

const WORDS: Record<OwnApplicationDto['standing'], [heading: string, text: string]> = {
  received: [
    'We have your application',
    'A person reads every application. We will phone you if it looks like a fit, and tell you the outcome either way.',
  ],
  screened: [
    'You are past the first step',
    'We are working out whom to put forward to the employer, and will tell you either way.',
  ],
  with_employer: [
    'We have put you forward',
    'The employer has your details. We will be in touch about any interview, and with the outcome.',
  ],
  hired: ['You got the job', 'Congratulations. Ring us if anything changes before you start.'],
  unsuccessful: [
    'Not this time',
    'We are not going further with you for this role. Thank you for your time.',
  ],
  withdrawn: [
    'You have withdrawn',
    'We are no longer considering you for this role. If that is a mistake, ring us.',
  ],
};

const STEPS = {
  received: 'Received',
  screened: 'Screened',
  with_employer: 'With the employer',
  hired: 'Outcome',
};

export function Standing({
  application: { standing, phoneScreen },
}: {
  application: OwnApplicationDto;
}) {
  const [first] = useState(standing);
  const [heading, text] = WORDS[standing];
  const reached = Object.keys(STEPS).indexOf(standing);
  return (
    <section className="card">
      {standing === first ? <h2>{heading}</h2> : <FocusedHeading as="h2">{heading}</FocusedHeading>}
      <p>{phoneScreen ? 'We will tell you the outcome after we have spoken.' : text}</p>
      {reached < 0 ? (
        <div className="actions">
          <a className="button button-outline" href="/jobs">
            See open roles
          </a>
        </div>
      ) : (
        <ol className="own-steps" aria-label="Progress">
          {Object.values(STEPS).map((step, at) => (
            <li
              key={step}
              className={at <= reached ? 'is-reached' : undefined}
              aria-current={at === reached ? 'step' : undefined}
            >
              {step}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
