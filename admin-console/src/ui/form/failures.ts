import { fieldErrorsOf, messageOf } from '../../api/http';

const STALE =
  'Someone else changed this while you had it open. Their changes are now filled in around yours: check them, and save again if yours is still needed.';

export const isStale = (error: unknown) => fieldErrorsOf(error)?.updatedAt !== undefined;

export const reasonFor = (error: unknown) => (isStale(error) ? STALE : messageOf(error));

const hasInput = (field: string) => document.getElementsByName(field).length > 0;

/** What to say above a form's buttons: nothing, if the reason is shown beside an input. */
export const problemOf = (error: unknown) =>
  Object.keys(fieldErrorsOf(error) ?? {}).some(hasInput) ? undefined : reasonFor(error);
