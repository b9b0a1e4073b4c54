import type { PortalDto } from '@firstday/backend/api';
import { count, firstNameOf } from '@firstday/backend/text';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { telHref, useContent } from '../content';
import { Header } from '../marketing/parts/Header';
import { DaysOffContext, type PortalActions, PortalActionsContext } from './actions';
import { Agreements } from './Agreements';
import { HelpButton } from './Help';
import { Invoices } from './Invoices';
import './portal.css';
import { RoleCard } from './RoleCard';

interface DashboardProps {
  portal: PortalDto;
  actions: PortalActions;
  /** The way out, in the header. */
  children: ReactNode;
}

export function Dashboard({ portal, actions, children }: DashboardProps) {
  const { tradingName, phone, email } = useContent();
  const { stats, roles } = portal;
  const figures = {
    'Total Roles': stats.totalRoles,
    'Candidates Viewed': stats.candidatesViewed,
    'Interviews Booked': stats.interviewsBooked,
    'Hires Made': stats.hiresMade,
  };
  return (
    <PortalActionsContext value={actions}>
      <div className="page">
        <Header aside={children} />
        <main className="container portal">
          <div className="portal-head">
            <div>
              <p className="eyebrow">
                {actions.isDemo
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
          <DaysOffContext value={portal.daysOff}>
            {roles.map((role) => (
              <RoleCard key={role.id} role={role} />
            ))}
          </DaysOffContext>
          <Invoices portal={portal} />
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
    </PortalActionsContext>
  );
}
