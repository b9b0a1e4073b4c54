import { useEffect } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { isSame } from './merge';

const askFirst = (event: Event) => event.preventDefault();

/** Whether the form differs from what is saved. While it does, closing or reloading the tab asks. */
export function useHasEdits(): boolean {
  const { defaultValues = {} } = useFormState();
  const hasEdits = !isSame(useWatch(), defaultValues);
  useEffect(() => {
    if (!hasEdits) return;
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [hasEdits]);
  return hasEdits;
}
