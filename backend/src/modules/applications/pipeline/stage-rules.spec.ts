import fc from 'fast-check';
import { STAGES } from '../../../shared/pipeline.js';
import { MATCH_STATUSES } from '../../../shared/shortlists.js';
import {
  isBeforeClient,
  qualifiedAfter,
  stageFor,
  stageForReview,
  statusFor,
} from './stage-rules.js';

const stages = fc.constantFrom(...STAGES);
const statuses = fc.constantFrom(...MATCH_STATUSES);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

test('the status that a stage gives the client leads back to that stage', () => {
  check(stages, statuses, fc.boolean(), (stage, status, isShared) => {
    // Staff cannot choose these for someone whom the client can see.
    fc.pre(!(isShared && isBeforeClient(stage)));
    expect(stageFor({ status: statusFor(stage, status), isShared }, stage)).toBe(stage);
  });
});

test('the stage that follows a client’s status leaves that status as it is', () => {
  check(stages, statuses, fc.boolean(), (stage, status, isShared) => {
    expect(statusFor(stageFor({ status, isShared }, stage), status)).toBe(status);
  });
});

test('the stage that `qualified` implies keeps it, and never brings back someone who withdrew', () => {
  check(fc.constantFrom(true, false, null), (qualified) => {
    expect(qualifiedAfter('new', stageForReview(qualified, 'new'), null)).toBe(qualified);
    expect(stageForReview(qualified, 'withdrawn')).toBe('withdrawn');
  });
});
