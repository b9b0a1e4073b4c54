import type { PortalRoleDto } from '@firstday/backend/api';
import { salaryRange } from '@firstday/backend/money';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import { count } from '@firstday/backend/text';
import { CalendarDays, MapPin, UsersRound, Wallet } from 'lucide-react';
import { useState } from 'react';
import { Details } from '../ui/Details';
import { usePortalActions } from './actions';
import { ageOf } from './ageOf';
import { Badge } from './Badge';
import { CandidateCard } from './CandidateCard';
import { Dialog } from './Dialog';
import { Hires } from './Hires';
import { useAttempt } from './useAttempt';

const SHOWN_AT_FIRST = 3;

const ROLE_STATUS = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  filled: ['Filled', 'info'],
} as const;

const NOBODY_YET = {
  active: 'We’re screening people now. We’ll email you as soon as your shortlist is ready.',
  paused: 'This search is paused. Switch it back on and we’ll pick it up.',
  filled: 'This role has been filled.',
};

const RoleDetails = ({ role }: { role: PortalRoleDto }) => (
  <Details
    items={[
      [MapPin, role.location],
      [Wallet, salaryRange(role.salaryMin, role.salaryMax)],
      [UsersRound, role.places > 1 && `${role.places} people to hire`],
      [CalendarDays, `Opened ${ageOf(role.createdAt).toLowerCase()}`],
    ]}
  />
);

export function RoleCard({ role }: { role: PortalRoleDto }) {
  const [isOpen, setOpen] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const { title, status, matches } = role;
  return (
    <section className="portal-panel" aria-label={title}>
      <div className="role-head">
        <div>
          <div className="role-title">
            <h2>{title}</h2>
            <Badge look={ROLE_STATUS[status]} />
          </div>
          <RoleDetails role={role} />
        </div>
        <div className="role-tools">
          {status !== 'filled' && <PauseSwitch role={role} />}
          <button type="button" className="button button-outline" onClick={() => setOpen(true)}>
            View Details
          </button>
        </div>
      </div>
      <Hires hires={role.hires} />
      {matches.length === 0 ? (
        <p className="role-nobody">{NOBODY_YET[status]}</p>
      ) : (
        <div className="candidates">
          {matches.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((match) => (
            <CandidateCard key={match.id} match={match} isFilled={status === 'filled'} />
          ))}
        </div>
      )}
      {matches.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          className="button button-quiet"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${count(matches.length, 'candidate')}`}
        </button>
      )}
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <RoleDetails role={role} />
          <p className="as-typed">{role.description ?? 'This role has no description yet.'}</p>
          {matches.length > 0 && (
            <ul className="portal-rows">
              {matches.map(({ id, candidate, matchScore, status: reached }) => (
                <li key={id}>
                  <p>
                    <strong>{candidate.name}</strong>{' '}
                    {matchScore !== null && `${matchScore}% match`}
                  </p>
                  <Badge look={MATCH_STATUS[reached]} />
                </li>
              ))}
            </ul>
          )}
        </Dialog>
      )}
    </section>
  );
}

function PauseSwitch({ role: { id, title, status } }: { role: PortalRoleDto }) {
  const { setRoleStatus } = usePortalActions();
  const attempt = useAttempt();
  const isActive = status === 'active';
  const toggle = () =>
    attempt(
      setRoleStatus(id, isActive ? 'paused' : 'active'),
      'The role was not changed',
      isActive
        ? {
            title: 'Search paused',
            text: `We’ll hold off on ${title} until you switch it back on.`,
          }
        : { title: 'Search resumed', text: `We’re looking for your ${title} again.` },
    );
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={isActive}
      aria-label={`Hiring for ${title}`}
      onClick={toggle}
    >
      <span /> Hiring
    </button>
  );
}
