import type { PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';
import { salaryRange } from '@firstday/backend/money';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import {
  CalendarClock,
  CalendarDays,
  Columns3,
  Info,
  type LucideIcon,
  MapPin,
  UsersRound,
  Wallet,
} from 'lucide-react';
import { useState } from 'react';
import { Details } from '../ui/Details';
import { FocusedHeading } from '../ui/FocusedHeading';
import { ageOf } from './ageOf';
import { Badge } from './Badge';
import { BriefDialog } from './BriefDialog';
import { CandidateCard } from './CandidateCard';
import { Compare } from './Compare';
import { Dialog } from './Dialog';
import { Hires } from './Hires';
import { PauseSwitch, ROLE_STATUS } from './PauseSwitch';
import { ShowAll } from './Rows';

const SHOWN_AT_FIRST = 3;

const NOBODY_YET = {
  active: 'We’re screening people now. We’ll email you as soon as your shortlist is ready.',
  paused: 'This search is paused. Switch it back on and we’ll pick it up.',
  filled: 'This role has been filled.',
};

/** An interview, an offer or a reply is not left folded away. */
const isInPlay = ({ status, isInvited, offer, notes }: PortalMatchDto) =>
  status !== 'reject' &&
  (status !== 'matched' ||
    isInvited ||
    offer?.status === 'open' ||
    notes.at(-1)?.isFromAgency === true);

export function RoleCard({ role, takesFocus }: { role: PortalRoleDto; takesFocus: boolean }) {
  const [open, setOpen] = useState<'details' | 'brief' | 'compare'>();
  const [showsAll, setShowsAll] = useState(() => role.matches.slice(SHOWN_AT_FIRST).some(isInPlay));
  const matches = useSteadyOrder(role.matches);
  const close = () => setOpen(undefined);
  const { title, status, needsBrief } = role;
  const contenders = matches.filter((match) => match.status !== 'reject');
  const tool = (dialog: typeof open, Icon: LucideIcon, label: string) => (
    <button type="button" className="button button-quiet" onClick={() => setOpen(dialog)}>
      <Icon /> {label}
    </button>
  );
  return (
    <section className="portal-panel" aria-label={title}>
      <div className="role-head">
        <div>
          <div className="role-title">
            {takesFocus ? <FocusedHeading as="h2">{title}</FocusedHeading> : <h2>{title}</h2>}
            <Badge look={ROLE_STATUS[status]} />
          </div>
          <Progress progress={role.progress} />
        </div>
        <PauseSwitch role={role} />
      </div>
      <Hires hires={role.hires} />
      {status === 'active' && (needsBrief || !role.hasOpenTimes) && (
        <div className="role-next">
          <p>
            <strong>{needsBrief ? 'Confirm your brief.' : 'Mark when you can interview.'}</strong>{' '}
            {needsBrief
              ? 'It takes two minutes, and lets us launch your campaign.'
              : 'Candidates can then book themselves in.'}
          </p>
          <button
            type="button"
            className={`button ${matches.length > 0 ? 'button-outline' : 'button-main'}`}
            onClick={() => setOpen('brief')}
          >
            {needsBrief ? 'Confirm brief' : 'Mark times'}
          </button>
        </div>
      )}
      {matches.length > 0 ? (
        <div className="candidates">
          {matches.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((match) => (
            <CandidateCard key={match.id} match={match} role={role} />
          ))}
        </div>
      ) : (
        !(needsBrief && status === 'active') && <p className="role-nobody">{NOBODY_YET[status]}</p>
      )}
      {matches.length > SHOWN_AT_FIRST && (
        <ShowAll
          noun="candidate"
          total={matches.length}
          showsAll={showsAll}
          onChange={setShowsAll}
        />
      )}
      <div className="role-foot">
        {contenders.length > 1 && tool('compare', Columns3, 'Compare')}
        {status !== 'filled' && tool('brief', CalendarClock, 'Interview times')}
        {tool('details', Info, 'View Details')}
      </div>
      {open === 'details' && <RoleDetails role={role} onClose={close} />}
      {open === 'brief' && <BriefDialog role={role} onClose={close} />}
      {open === 'compare' && <Compare matches={contenders} onClose={close} />}
    </section>
  );
}

/** A card stays where it is when its status changes. Anyone new comes last. */
function useSteadyOrder(matches: PortalMatchDto[]) {
  const [order] = useState(() => matches.map(({ id }) => id));
  const placeOf = ({ id }: PortalMatchDto) =>
    order.includes(id) ? order.indexOf(id) : order.length;
  return matches.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function Progress({ progress: { applied, screened, presented } }: Pick<PortalRoleDto, 'progress'>) {
  if (applied + screened === 0) return null;
  const steps = [
    ...(applied > 0 ? [[applied, 'applied'] as const] : []),
    [screened, 'screened'],
    [presented, 'for you'],
  ] as const;
  return (
    <ol className="role-progress" aria-label="Progress">
      {steps.map(([total, label]) => (
        <li key={label}>
          <strong>{total.toLocaleString('en-AU')}</strong> {label}
        </li>
      ))}
    </ol>
  );
}

const RoleDetails = ({ role, onClose }: { role: PortalRoleDto; onClose: () => void }) => (
  <Dialog title={role.title} onClose={onClose}>
    <Details
      items={[
        [MapPin, role.location],
        [Wallet, salaryRange(role.salaryMin, role.salaryMax)],
        [UsersRound, role.places > 1 && `${role.places} people to hire`],
        [CalendarDays, `Opened ${ageOf(role.createdAt).toLowerCase()}`],
      ]}
    />
    <p className="as-typed">{role.description ?? 'This role has no description yet.'}</p>
    {role.matches.length > 0 && (
      <ul className="portal-rows">
        {role.matches.map(({ id, candidate, matchScore, status }) => (
          <li key={id}>
            <p>
              <strong>{candidate.name}</strong> {matchScore !== null && `${matchScore}% match`}
            </p>
            <Badge look={MATCH_STATUS[status]} />
          </li>
        ))}
      </ul>
    )}
  </Dialog>
);
