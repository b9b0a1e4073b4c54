import { useFormState } from 'react-hook-form';
import { NavigationType, useBlocker } from 'react-router-dom';
import { ConfirmDialog } from '../ConfirmDialog';
import { useHasEdits } from './useHasEdits';

/** Asks before edits are left behind. react-admin's own guard lets a change of tab through. */
export function UnsavedGuard() {
  const { isSubmitting } = useFormState();
  const hasEdits = useHasEdits() && !isSubmitting;
  const blocker = useBlocker(
    ({ historyAction, nextLocation }) =>
      hasEdits &&
      // A save replaces the form's address with the record's.
      historyAction !== NavigationType.Replace &&
      !nextLocation.pathname.endsWith('/login'),
  );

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
