import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { reviewPath } from './address';
import { queueQuery } from './queries';
import { type Run, withArrivals } from './run';

/** Holds a run, mirrors it in the address, and follows who is still at its stage. */
export function useRun(roleId: number, start: Run) {
  const [run, setRun] = useState(start);
  const { data: ids = start.order } = useQuery(queueQuery(roleId, run.stage, run.sort));
  const joined = withArrivals(run, ids);
  if (joined !== run) setRun(joined);

  const navigate = useNavigate();
  const remember = useEffectEvent(
    (now: Run) => void navigate(reviewPath(roleId, now), { replace: true, state: { run: now } }),
  );
  useEffect(() => remember(run), [run]);

  return { run, setRun, waiting: useMemo(() => new Set(ids), [ids]) };
}
