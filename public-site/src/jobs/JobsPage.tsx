import { formatDate } from '@firstday/backend/dates';
import { ArrowRight } from 'lucide-react';
import { useContent } from '../content';
import { Layout } from '../marketing/Layout';
import { JobDetails } from './JobDetails';
import { summaryOf } from './summary';

export function JobsPage() {
  const { jobs = [], email, timeZone } = useContent();
  return (
    <Layout>
      <div className="container jobs">
        <div className="form-page-intro">
          <p className="eyebrow">Open roles</p>
          <h1>Find your next first day.</h1>
          <p className="lead">
            Real roles with Australian businesses that are hiring now. Applying takes a minute, and
            a person reads every application.
          </p>
        </div>
        {jobs.length === 0 ? (
          <div className="card jobs-none">
            <h2 className="card-title">No roles are open just now</h2>
            <p>
              New ones arrive most weeks. Send your resume to{' '}
              <a href={`mailto:${email}`}>{email}</a> and we’ll call when one fits.
            </p>
          </div>
        ) : (
          <ul className="job-list">
            {jobs.map((job) => (
              <li key={job.slug}>
                <h2>
                  <a href={`/jobs/${job.slug}`}>{job.title}</a>
                </h2>
                <ArrowRight />
                <JobDetails job={job} />
                <p>{summaryOf(job, 170)}</p>
                <p className="fine-print">Posted {formatDate(job.publishedAt, timeZone)}</p>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Layout>
  );
}
