import { FieldErrors } from '../../platform/http/errors.js';
import { TextField } from '../../platform/http/fields.js';

export const IdempotencyKeyField = () =>
  TextField('0b1f6c1e-52c4-4b0e-9a53-6f1c0d0a7e11', {
    optional: true,
    max: 100,
    description: 'Any text of your own. A repeat with the same one returns what the first made.',
  });

/** For a key that has been seen before. `earlier` says what it made then. */
export function assertSameRequest(isSame: boolean, earlier: string): void {
  if (isSame) return;
  const idempotencyKey = `This request has already been saved, as ${earlier}. Start again to add another.`;
  throw new FieldErrors({ idempotencyKey }, 409);
}
