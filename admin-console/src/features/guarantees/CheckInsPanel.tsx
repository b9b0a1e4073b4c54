import type { DueCheckInDto } from '@firstday/backend/api';
import { formatCalendarDate, MINUTE } from '@firstday/backend/dates';
import { CHECK_IN_ROUND } from '@firstday/backend/guarantees';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { DraftScope } from '../../ui/form/DraftScope';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Tag } from '../../ui/Tag';
import { todaysDate } from '../../ui/time';
import { useCan } from '../../ui/useCan';
import { useTodayScope } from '../today/scope';
import { TotalTag } from '../today/TotalTag';
import { PersonToRing } from './PersonToRing';

const AT_FIRST = 4;

/** For one role, or else for all, with the viewer's own first. */
export function CheckInsPanel({ roleId }: { roleId?: number }) {
  const me = useProfile().data?.id;
  const { whose } = useTodayScope();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['check-ins'],
    queryFn: () => api.get('/api/admin/check-ins/due'),
    enabled: useCan('list', 'roles'),
    refetchInterval: MINUTE / 2,
  });
  const isAnothers = ({ ownerId }: DueCheckInDto) => Number(ownerId !== null && ownerId !== me);
  const all = (data ?? [])
    .filter(({ jobRoleId }) => !roleId || jobRoleId === roleId)
    .filter(({ ownerId }) => whose === undefined || ownerId === whose)
    .sort((one, other) => isAnothers(one) - isAnothers(other));
  const open = all.filter(({ isDone }) => !isDone);
  // A finished one keeps its place, and lets the next in below.
  const firstHidden = showsAll ? undefined : open[AT_FIRST];
  if (all.length === 0 && !error) return null;
  return (
    <Panel title="Guarantee check-ins" action={<TotalTag of={open.length} />}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {all.slice(0, firstHidden && all.indexOf(firstHidden)).map((due) => (
        <Line key={due.placementId} due={due} />
      ))}
      {firstHidden && (
        <Button size="small" variant="text" onClick={() => setShowsAll(true)}>
          Show {open.length - AT_FIRST} more
        </Button>
      )}
    </Panel>
  );
}

function toneOf({ isDone, round, people }: DueCheckInDto) {
  if (!isDone) return round === 'last' ? 'warning' : 'info';
  return people.some(({ latest }) => latest?.outcome === 'concern') ? 'neutral' : 'success';
}

function Line({ due }: { due: DueCheckInDto }) {
  const { hireName, clientName, roleTitle, guaranteeEndsOn, ownerName, isDone } = due;
  const ends = guaranteeEndsOn === todaysDate() ? 'today' : formatCalendarDate(guaranteeEndsOn);
  return (
    <RelatedLine
      resource="roles"
      id={due.jobRoleId}
      name={`${hireName} at ${clientName}`}
      detail={`${roleTitle} · Guarantee ends ${ends} · For ${ownerName ?? 'anyone'}`}
      end={
        <Tag tone={toneOf(due)}>
          {CHECK_IN_ROUND[due.round]}
          {isDone && ' done'}
        </Tag>
      }
    >
      {due.people.map((person) => (
        <DraftScope key={person.side} value={`check-in ${due.placementId} ${person.side}`}>
          <PersonToRing placementId={due.placementId} person={person} />
        </DraftScope>
      ))}
    </RelatedLine>
  );
}
