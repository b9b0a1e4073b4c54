import type { Stage } from '@firstday/backend/pipeline';
import { api } from '../../../api/http';
import { isShortlisted, type Movable, stagesOf } from './rules';

/** A move is refused if a colleague was first. */
export async function sendMove(people: Movable[], stage: Stage): Promise<void> {
  const [only] = people;
  if (only && people.length === 1) {
    const body = { stage, fromStage: only.stage };
    await api.put('/api/admin/applications/{id}', { path: { id: only.id }, body });
    return;
  }
  const body = { ids: people.map(({ id }) => id), stage, fromStages: stagesOf(people) };
  await api.post('/api/admin/applications/bulk-move', { body });
}

export const shortlistOf = (jobRoleId: number) =>
  api.get('/api/admin/matches', {
    query: { filter: JSON.stringify({ jobRoleId }), range: '[0,999]' },
  });

/** Puts each back where they were, and off the shortlist if it was the move that put them on it. */
export async function undoMove(
  people: Movable[],
  movedTo: Stage,
  jobRoleId: number,
): Promise<void> {
  for (const stage of new Set(people.map((one) => one.stage))) {
    const moved = people
      .filter((one) => one.stage === stage)
      .map((one) => ({ ...one, stage: movedTo }));
    await sendMove(moved, stage);
  }
  if (!['interviewing', 'offer', 'hired'].includes(movedTo)) return;
  const added = people.filter((one) => !isShortlisted(one)).map((one) => one.candidateId);
  for (const { id, candidateId, sharedAt } of await shortlistOf(jobRoleId))
    if (added.includes(candidateId) && !sharedAt)
      await api.delete('/api/admin/matches/{id}', { path: { id } });
}
