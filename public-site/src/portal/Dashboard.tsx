import type { PortalHomeDto, PortalRoleDto } from '@firstday/backend/api';
import { count, firstNameOf } from '@firstday/backend/text';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { telHref, useContent } from '../content';
import { Header } from '../marketing/parts/Header';
import { Notice } from '../ui/Notice';
import { DaysOffContext, type PortalActions, PortalActionsContext } from './actions';
import { AnotherRoleButton } from './AnotherRole';
import { Documents } from './Documents';
import { HelpButton } from './Help';
import './portal.css';
import { Roles } from './Roles';

interface DashboardProps {
  home: PortalHomeDto;
  /** Those that have been loaded. */
  roles: PortalRoleDto[];
  actions: PortalActions;
  /** The way out, in the header. */
  children: ReactNode;
}

export function Dashboard({ home, roles, actions, children }: DashboardProps) {
  const { tradingName, phone, email } = useContent();
  const { stats, requestedRoles } = home;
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
                  : `Welcome, ${firstNameOf(home.contactName)}`}
              </p>
              <h1>{home.companyName}</h1>
            </div>
            <div className="portal-tools">
              <AnotherRoleButton />
              <HelpButton />
            </div>
          </div>
          {stats.newCandidatesThisWeek > 0 &&
            home.roles.some(({ status }) => status !== 'filled') && (
              <p className="portal-banner on-dark">
                <Sparkles />
                <span>
                  <strong>
                    {count(stats.newCandidatesThisWeek, 'new candidate')} matched this week.
                  </strong>{' '}
                  {home.roles.some(
                    ({ status, presented }) => status === 'active' && presented > 0,
                  ) && 'Good people go quickly, so book the ones you like.'}
                </span>
              </p>
            )}
          {requestedRoles.length > 0 && (
            <Notice>{`We are writing your proposal for ${new Intl.ListFormat('en-AU').format(new Set(requestedRoles))}, and will email it to you.`}</Notice>
          )}
          {home.roles.length === 0 && (
            <div className="portal-panel portal-none">
              <h2>No roles yet</h2>
              <p>
                Your roles and their candidates appear here once we start a search. Use Fill another
                role to tell us who you need.
              </p>
            </div>
          )}
          <DaysOffContext value={home.daysOff}>
            <Roles home={home} roles={roles} />
          </DaysOffContext>
          <dl className="portal-figures">
            {Object.entries(figures).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <Documents />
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
