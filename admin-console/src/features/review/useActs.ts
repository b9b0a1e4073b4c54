import { stageLabel } from '@firstday/backend/pipeline';
import { useQueryClient } from '@tanstack/react-query';
import { type Dispatch, type SetStateAction, useEffect, useRef, useState } from 'react';
import { useLogoutIfAccessDenied } from 'react-admin';
import { api, messageOf, statusOf } from '../../api/http';
import { useLeaveWarning } from '../../ui/useLeaveWarning';
import { useToast } from '../../ui/useToast';
import { reviewQuery } from './queries';
import { type Act, type Run, withAct, withoutAct } from './run';

export interface Failure {
  id: number;
  title: string;
  reason: string;
}

export const saveMove = ({ id, from, to }: Act) =>
  api.put('/api/admin/applications/{id}', { path: { id }, body: { stage: to, fromStage: from } });

/** For an act that a dialog has saved. A turn-down passes over anyone who has moved. */
export async function confirmMove({ id, to }: Act): Promise<void> {
  const now = await api.get('/api/admin/applications/{id}', { path: { id } }).catch(() => null);
  if (now && now.stage !== to) throw new Error(`They are now at ${stageLabel(now.stage)}.`);
}

/** Acts show at once, and are saved behind the scenes in the order that they were made. */
export function useActs(setRun: Dispatch<SetStateAction<Run>>, bringBack: (id: number) => void) {
  const queryClient = useQueryClient();
  const toast = useToast();
  const logoutIfAccessDenied = useLogoutIfAccessDenied();
  const [saving, setSaving] = useState<number[]>([]);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [unsaved] = useState(() => new WeakSet<Act>());
  const line = useRef<Promise<unknown>>(Promise.resolve());
  const isOnScreen = useRef(false);

  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  const isSaving = saving.length > 0;
  useLeaveWarning(isSaving);

  const dismiss = (id: number) => setFailures((all) => all.filter((one) => one.id !== id));
  const nameOf = (id: number) =>
    queryClient.getQueryData(reviewQuery(id).queryKey)?.application.fullName ?? 'This person';

  async function queue(id: number, save: () => Promise<unknown>) {
    dismiss(id);
    setSaving((all) => [...all, id]);
    await (line.current = line.current.then(save));
    await queryClient.invalidateQueries({ queryKey: reviewQuery(id).queryKey, refetchType: 'all' });
    setSaving((all) => all.toSpliced(all.indexOf(id), 1));
  }

  function report(id: number, title: string, error: unknown) {
    const reason = messageOf(error);
    if (!isOnScreen.current) toast.failure(title, reason);
    setFailures((all) => [...all.filter((one) => one.id !== id), { id, title, reason }]);
    bringBack(id);
    void logoutIfAccessDenied(error);
  }

  function make(act: Act, save: (act: Act) => Promise<unknown>) {
    const what = act.to === 'rejected' ? 'turned down' : `moved to ${stageLabel(act.to)}`;
    const title = `${nameOf(act.id)} was not ${what}`;
    setRun((run) => withAct(run, act));
    void queue(act.id, () =>
      save(act).catch((error: unknown) => {
        unsaved.add(act);
        setRun((run) => withoutAct(run, act));
        report(act.id, title, error);
      }),
    );
  }

  function undo(act: Act) {
    const title = `${nameOf(act.id)} was not put back at ${stageLabel(act.from)}`;
    setRun((run) => ({ ...withoutAct(run, act), at: act.id }));
    void queue(act.id, async () => {
      if (unsaved.has(act)) return;
      await saveMove({ id: act.id, from: act.to, to: act.from }).catch((error: unknown) => {
        // After a colleague's move there is nothing left to undo.
        if (statusOf(error) !== 409) setRun((run) => withAct(run, act));
        report(act.id, title, error);
      });
    });
  }

  return {
    make,
    undo,
    isSaving: (id: number) => saving.includes(id),
    isIdle: !isSaving,
    failures,
    dismiss,
  };
}
