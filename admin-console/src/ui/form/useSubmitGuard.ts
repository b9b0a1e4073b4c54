import { useEffect, useRef } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';

/** Lets one submission run at a time, each with no errors left over. Put the ref inside the form. */
export function useSubmitGuard() {
  const inside = useRef<HTMLDivElement>(null);
  const { clearErrors } = useFormContext();
  const { isSubmitting } = useFormState();
  // Set at the press itself, as a second one can outrun the state.
  const isRunning = useRef(false);
  useEffect(() => {
    isRunning.current = isSubmitting;
  });
  useEffect(() => {
    function onSubmit(event: Event) {
      if (isRunning.current) {
        event.preventDefault();
        return;
      }
      isRunning.current = true;
      // The server's error on a field with no input is never validated away, and would block Save.
      clearErrors();
    }
    const form = inside.current?.closest('form');
    form?.addEventListener('submit', onSubmit);
    return () => form?.removeEventListener('submit', onSubmit);
  }, [clearErrors]);
  return inside;
}
