import type { PortalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { count, firstNameOf } from '@firstday/backend/text';
import { Download, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { telHref, useContent } from '../content';
import { Header } from '../marketing/parts/Header';
import { type Desk, DeskContext } from './desk';
import { HelpButton } from './Help';
import './portal.css';
import { RoleCard } from './RoleCard';

interface DashboardProps {
  portal: PortalDto;
  desk: Desk;
  /** The way out, in the header. */
  children: ReactNode;
}

export function Dashboard({ portal, desk, children }: DashboardProps) {
  const { tradingName, phone, email } = useContent();
  const { stats, roles } = portal;
  const figures = {
    'Total Roles': stats.totalRoles,
    'Candidates Viewed': stats.candidatesViewed,
    'Interviews Booked': stats.interviewsBooked,
    'Hires Made': stats.hiresMade,
  };
  return (
    <DeskContext value={desk}>
      <div className="page">
        <Header aside={children} />
        <main className="container portal">
          <div className="portal-head">
            <div>
              <p className="eyebrow">
                {desk.isDemo
                  ? 'Demo Mode: a sample company. Nothing is saved.'
                  : `Welcome, ${firstNameOf(portal.contactName)}`}
              </p>
              <h1>{portal.companyName}</h1>
            </div>
            <HelpButton />
          </div>
          {stats.newCandidatesThisWeek > 0 && (
            <p className="portal-banner on-dark">
              <Sparkles />
              <span>
                <strong>
                  {count(stats.newCandidatesThisWeek, 'new candidate')} matched this week.
                </strong>{' '}
                Good people go quickly, so book the ones you like.
              </span>
            </p>
          )}
          <dl className="portal-figures">
            {Object.entries(figures).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {roles.length === 0 && (
            <div className="portal-panel portal-none">
              <h2>No roles yet</h2>
              <p>
                Your roles and their candidates appear here once we start a search. Use Need Help?
                to tell us who you need.
              </p>
            </div>
          )}
          {roles.map((role) => (
            <RoleCard key={role.id} role={role} />
          ))}
          <Agreements portal={portal} />
        </main>
        <footer className="site-footer">
          <div className="container footer-base">
            <p>{tradingName}</p>
            <p>
              <a href={telHref(phone)}>{phone}</a> · <a href={`mailto:${email}`}>{email}</a>
            </p>
          </div>
        </footer>
      </div>
    </DeskContext>
  );
}

function Agreements({ portal: { agreements } }: { portal: PortalDto }) {
  const { timeZone } = useContent();
  if (agreements.length === 0) return null;
  return (
    <section className="portal-panel">
      <h2>Signed agreements</h2>
      <ul className="portal-rows">
        {agreements.map(({ id, roleTitle, feeCents, signerName, signedAt }) => (
          <li key={id}>
            <p>
              <strong>{roleTitle}</strong>
              {formatMoney(feeCents)} for each hire, GST inclusive. Signed by {signerName} on{' '}
              {signedAt && formatDate(signedAt, timeZone)}.
            </p>
            <a
              className="button button-outline"
              href={`/api/portal/agreements/${id}/pdf`}
              download
              aria-label={`Download the agreement for ${roleTitle}`}
            >
              <Download /> Download
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
