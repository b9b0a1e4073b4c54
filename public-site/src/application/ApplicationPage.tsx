import { formatDate } from '@firstday/backend/dates';
import { api } from '../api';
import { useContent } from '../content';
import { thisLink, useLinked } from '../links/useLinked';
import { Layout } from '../marketing/Layout';
import { PhoneLink } from '../marketing/parts/PhoneLink';
import { Spinner } from '../ui/Spinner';
import { PhoneScreen } from './PhoneScreen';
import './application.css';
import { Keeping } from './Keeping';
import { ReplaceResume } from './ReplaceResume';
import { Standing } from './Standing';
import { Withdraw } from './Withdraw';

const load = () => api.get('/api/applications/{token}', { path: thisLink() });

export default function ApplicationPage() {
  const { email } = useContent();
  const { state: application, setState: setApplication, error } = useLinked(load);
  if (!application && !error) return <Spinner />;
  const isGone = error?.status === 404;
  return (
    <Layout aside={<PhoneLink />}>
      {application ? (
        <div className="container own-page">
          <header>
            <p className="eyebrow">
              {application.appliedAt
                ? `You applied on ${formatDate(application.appliedAt)}`
                : 'Your own page'}
            </p>
            <h1>{application.roleTitle ?? 'Your application'}</h1>
          </header>
          {application.phoneScreen && (
            <PhoneScreen screen={application.phoneScreen} onChange={setApplication} />
          )}
          <Standing application={application} />
          {application.isOpen && (
            <ReplaceResume application={application} onChange={setApplication} />
          )}
          <Keeping application={application} onChange={setApplication} />
          {application.isOpen && <Withdraw application={application} onChange={setApplication} />}
          <p className="fine-print">
            Anyone with this link can use this page, so keep it to yourself. If you did not apply,
            or would like your details removed, write to <a href={`mailto:${email}`}>{email}</a>.
            See our <a href="/privacy">privacy policy</a>.
          </p>
        </div>
      ) : (
        <div className="container message">
          <h1>We couldn’t open your application</h1>
          <p className="lead">{error?.message}</p>
          <a className="button button-main" href={isGone ? '/jobs' : location.href}>
            {isGone ? 'See open roles' : 'Try again'}
          </a>
        </div>
      )}
    </Layout>
  );
}
