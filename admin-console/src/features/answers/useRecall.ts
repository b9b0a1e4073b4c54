import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

async function recall(ids: number[]): Promise<number> {
  const { count: stopped, goneCount: gone } = await api.post(
    '/api/admin/applications/bulk-recall',
    { body: { ids } },
  );
  if (gone === 0) return stopped;
  throw new Error(
    ids.length === 1
      ? 'The email has already gone.'
      : `${count(gone, 'email')} had already gone. Recalled ${count(stopped, 'other')}.`,
  );
}

/** Stops the turn-down emails of these applications. The people stay in Not proceeding. */
export const useRecall = () =>
  useAction(recall, {
    failure: 'Failed to recall',
    success: (stopped) =>
      stopped > 0 ? `Recalled ${count(stopped, 'email')}` : 'No email was waiting',
  });
