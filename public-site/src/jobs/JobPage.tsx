import type { AppliedDto, PublicJobDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { useContent } from '../content';
import { Sent } from '../forms/Sent';
import { Layout } from '../marketing/Layout';
import { Chips } from '../ui/Chips';
import { Notice } from '../ui/Notice';
import { ApplyForm } from './ApplyForm';
import { JobDetails } from './JobDetails';

const allRoles = (
  <a className="header-link" href="/jobs">
    <ArrowLeft /> All roles
  </a>
);

export function JobPage({ job }: { job?: PublicJobDto }) {
  return <Layout aside={allRoles}>{job ? <Advert job={job} /> : <Closed />}</Layout>;
}

function Advert({ job }: { job: PublicJobDto }) {
  const { email } = useContent();
  const [sent, setSent] = useState<AppliedDto>();
  const { skills, minYearsExperience: years } = job;
  return (
    <div className="container job">
      <article>
        <h1>{job.title}</h1>
        <JobDetails job={job} />
        {!sent && (
          <a className="button button-main job-jump" href="#apply">
            Apply in a minute
          </a>
        )}
        <div className="job-advert" dangerouslySetInnerHTML={{ __html: job.advertHtml }} />
        {(skills.length > 0 || Boolean(years)) && (
          <section>
            <h2>What they’re looking for</h2>
            {years ? <p>About {count(years, 'year')} or more in a similar role.</p> : null}
            <Chips items={skills} />
          </section>
        )}
      </article>
      <div className="card" id="apply">
        {sent ? (
          <Sent title="Your application is in">
            {sent.isResumeDropped && (
              <Notice isProblem>
                We couldn’t store your resume. Please email it to{' '}
                <a href={`mailto:${email}`}>{email}</a>.
              </Notice>
            )}
            <p>
              A person reads every one.{' '}
              {sent.isPhoneDoubtful
                ? 'Your phone number doesn’t look right, so please reply to our email with one that we can ring.'
                : 'If it looks like a fit, we’ll phone you. The link in our email shows where you stand.'}
            </p>
            <a className="button button-outline" href="/jobs">
              See other roles
            </a>
          </Sent>
        ) : (
          <ApplyForm job={job} onSent={setSent} />
        )}
      </div>
    </div>
  );
}

function Closed() {
  return (
    <div className="container message">
      <h1>This role has closed</h1>
      <p className="lead">
        Its closing date may have passed, or it may have been filled or put on hold. Or the link may
        be mistyped.
      </p>
      <a className="button button-main" href="/jobs">
        See the open roles
      </a>
    </div>
  );
}
