import fc from 'fast-check';
import { FieldErrors } from '../../platform/http/errors.js';
import { JOB_ROLE_STATUSES } from './job-role.entity.js';
import { hasEnded, statusAfter } from './role-rules.js';

const status = fc.constantFrom(...JOB_ROLE_STATUSES);
const places = fc.integer({ min: 1, max: 4 });
const role = fc
  .record({ status, places, progress: fc.record({ placed: fc.nat(4) }) })
  .filter((one) => one.progress.placed < one.places + Number(hasEnded(one.status)));
const edit = fc.record({ status, places }, { requiredKeys: [] });

test('no edit leaves a role hiring with no free place, or with more hires than places', () => {
  const holds = (before, changes) => {
    const free = (changes.places ?? before.places) - before.progress.placed;
    try {
      return free >= (hasEnded(statusAfter(before, changes)) ? 0 : 1);
    } catch (error) {
      return error instanceof FieldErrors && free <= 0;
    }
  };
  fc.assert(fc.property(role, edit, holds), { seed: 1, numRuns: 500 });
});

test('a further place reopens a filled role, and changes no other status', () => {
  const holds = (before) =>
    statusAfter(before, { places: before.places + 1 }) ===
    (before.status === 'complete' ? 'active' : before.status);
  fc.assert(fc.property(role, holds), { seed: 1 });
});
