import { useFormState, useWatch } from 'react-hook-form';
import { useLeaveWarning } from '../useLeaveWarning';
import { isSame } from './merge';

/** Whether the form differs from what is saved. While it does, closing or reloading the tab asks. */
export function useHasEdits(): boolean {
  const { defaultValues = {} } = useFormState();
  const hasEdits = !isSame(useWatch(), defaultValues);
  useLeaveWarning(hasEdits);
  return hasEdits;
}
