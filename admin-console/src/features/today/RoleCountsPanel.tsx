import type { RoleCountDto } from '@firstday/backend/api';
import { Button, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { formatDate } from '../../ui/time';
import { Owner } from './Owner';
import { useTodayScope } from './scope';
import { TotalTag } from './TotalTag';

interface RoleCountsProps {
  title: string;
  roles: RoleCountDto[];
  total: number;
  /** The verb on each role's button, and the screen of the role that it opens. */
  action: string;
  screen: string;
}

export function RoleCountsPanel({ title, roles, total, action, screen }: RoleCountsProps) {
  const { whose } = useTodayScope();
  if (total === 0) return null;
  const rest = total - roles.reduce((sum, { count }) => sum + count, 0);
  const query = new URLSearchParams({ filter: JSON.stringify({ responsibleId: whose }) });
  return (
    <Panel title={title} action={<TotalTag of={total} />}>
      {roles.map((role) => {
        const label = `${action} ${role.count.toLocaleString('en-AU')}`;
        return (
          <RelatedLine
            key={role.id}
            resource="roles"
            id={role.id}
            name={role.title}
            detail={
              <>
                {`${role.clientName} · since ${formatDate(role.since)}`}
                <Owner name={role.assignedToName} />
              </>
            }
            end={
              <Button
                size="small"
                component={RouterLink}
                to={`/roles/${role.id}/${screen}`}
                aria-label={`${label} for ${role.title} at ${role.clientName}`}
              >
                {label}
              </Button>
            }
          />
        );
      })}
      {rest > 0 && (
        <Link
          component={RouterLink}
          to={`/roles?${query.toString()}`}
          sx={{ display: 'block', pt: 1.5 }}
        >
          And {rest.toLocaleString('en-AU')} more, on other roles
        </Link>
      )}
    </Panel>
  );
}
