import { useEffectEvent } from 'react';
import type { PortalHomeDto, PortalRoleDto, PortalRoleLineDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { MapPin, UsersRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Details } from '../ui/Details';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import { Badge } from './Badge';
import { PauseSwitch, ROLE_STATUS } from './PauseSwitch';
import { RoleCard } from './RoleCard';
import { useAttempt } from './useAttempt';

const OPEN_AT_FIRST = 3;

/** The first few roles show their candidates. Any other is fetched when it is opened. */
export function Roles({ home, roles }: { home: PortalHomeDto; roles: PortalRoleDto[] }) {
  const { loadMoreRoles } = usePortalActions();
  const attempt = useAttempt();
  const [opened, setOpened] = useState<number[]>([]);
  const loaded = (id: number) => roles.find((role) => role.id === id);
  const first = home.roles.slice(0, OPEN_AT_FIRST).map(({ id }) => id);
  const open = [...new Set([...first, ...opened])].flatMap(
    (id) => home.roles.find((line) => line.id === id) ?? [],
  );
  const others = home.roles.filter((line) => !open.includes(line));
  return (
    <>
      {open.map((line) => (
        <OpenRole
          key={line.id}
          line={line}
          role={loaded(line.id)}
          takesFocus={opened.includes(line.id)}
        />
      ))}
      {others.length > 0 && (
        <section className="other-roles" aria-label="Your other roles">
          <h2>Your other roles</h2>
          <ul>
            {others.map((line) => (
              <li key={line.id}>
                <RoleLine
                  line={{ ...line, status: (loaded(line.id) ?? line).status }}
                  onOpen={() => setOpened([...opened, line.id])}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {home.roles.length < home.stats.totalRoles && (
        <button
          type="button"
          className="button button-outline"
          onClick={() => attempt(loadMoreRoles(), 'No more roles could be loaded')}
        >
          Show more roles
        </button>
      )}
    </>
  );
}

function OpenRole({
  line,
  role,
  takesFocus,
}: {
  line: PortalRoleLineDto;
  role?: PortalRoleDto;
  takesFocus: boolean;
}) {
  const { loadRole } = usePortalActions();
  const { run, error } = useCall();
  const load = () => run(() => loadRole(line.id));
  const start = useEffectEvent(load);
  useEffect(() => start(), []);
  if (role) return <RoleCard role={role} takesFocus={takesFocus} />;
  return (
    <div className="portal-panel role-loading">
      <h2>{line.title}</h2>
      {error ? (
        <>
          <Notice isProblem>{error.message}</Notice>
          <button type="button" className="button button-outline" onClick={load}>
            Try again
          </button>
        </>
      ) : (
        <p role="status">Loading...</p>
      )}
    </div>
  );
}

const RoleLine = ({ line, onOpen }: { line: PortalRoleLineDto; onOpen: () => void }) => (
  <>
    <div className="role-title">
      <h3>{line.title}</h3>
      <Badge look={ROLE_STATUS[line.status]} />
    </div>
    <Details
      items={[
        [MapPin, line.location],
        [UsersRound, count(line.presented, 'candidate')],
      ]}
    />
    <div className="role-tools">
      <button
        type="button"
        className="button button-outline"
        aria-label={`Open ${line.title}`}
        onClick={onOpen}
      >
        Open
      </button>
      <PauseSwitch role={line} />
    </div>
  </>
);
