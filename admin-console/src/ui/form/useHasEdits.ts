import { useFormState, useWatch } from 'react-hook-form';
import { useHoldUpdates } from '../useHoldUpdates';
import { useLeaveWarning } from '../useLeaveWarning';
import { isSame } from './merge';

/** Whether the form differs from what is saved. While it does, closing or reloading the tab asks. */
export function useHasEdits(): boolean {
  const { defaultValues = {} } = useFormState();
  const hasEdits = !isSame(useWatch(), defaultValues);
  useLeaveWarning(hasEdits);
  // A form that took in a colleague's change unasked would then overwrite it with no warning.
  useHoldUpdates(hasEdits);
  return hasEdits;
}
