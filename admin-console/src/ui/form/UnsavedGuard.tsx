import { useEffect } from 'react';
import { useFormState } from 'react-hook-form';
import { useBlocker } from 'react-router-dom';
import { ConfirmDialog } from '../ConfirmDialog';

const askFirst = (event: Event) => event.preventDefault();

/**
 * Asks before edits are left behind. react-admin's own guard lets a change of tab through. Reading
 * `dirtyFields` is also what makes react-hook-form track them, which `keepDirtyValues` needs.
 */
export function UnsavedGuard() {
  const { dirtyFields, isDirty, isSubmitting } = useFormState();
  const hasEdits = isDirty && Object.keys(dirtyFields).length > 0 && !isSubmitting;
  const blocker = useBlocker(
    ({ nextLocation }) => hasEdits && !nextLocation.pathname.endsWith('/login'),
  );

  useEffect(() => {
    if (!hasEdits) return;
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [hasEdits]);

  if (blocker.state !== 'blocked') return null;
  const leave = { mutate: () => blocker.proceed(), isPending: false, error: null };
  return (
    <ConfirmDialog
      title="Leave without saving?"
      label="Discard changes"
      isDestructive
      action={leave}
      onClose={() => blocker.reset()}
    >
      <p>What you have changed here will be lost.</p>
    </ConfirmDialog>
  );
}
