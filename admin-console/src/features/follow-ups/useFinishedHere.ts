import type { FollowUpDto } from '@firstday/backend/api';
import { useState } from 'react';
import { soonestFirst } from './due';

/** A line keeps its place once it is done, to be undone, and so that no other slides under the pointer. */
export function useFinishedHere(open: FollowUpDto[] = []) {
  const [finished, setFinished] = useState<FollowUpDto[]>([]);
  const stillDone = finished.filter(
    (one) => !open.some(({ id, updatedAt }) => id === one.id && updatedAt > one.updatedAt),
  );
  if (stillDone.length < finished.length) setFinished(stillDone);
  const others = open.filter(({ id }) => !stillDone.some((one) => one.id === id));
  return {
    lines: [...others, ...stillDone].sort(soonestFirst),
    onChange: (saved: FollowUpDto) => {
      if (saved.isDone) setFinished((all) => [...all.filter(({ id }) => id !== saved.id), saved]);
    },
  };
}
