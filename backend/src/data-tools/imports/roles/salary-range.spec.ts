import fc from 'fast-check';
import { field } from '../../../core/records/field.js';
import { readCell } from '../values.js';
import { endsOfRange } from '../../../modules/jobs/salary-range.js';

const read = (text) =>
  Object.entries(endsOfRange(text)).map(([name, end]) =>
    readCell(end, field(name, name, 'salary'), { isOurs: false }),
  );

test('a range reads back as it was written, in each spelling', () => {
  const thousands = fc.integer({ min: 40, max: 400 });
  const spellings = fc.constantFrom(
    (low, high) => `${low}-${high}k`,
    (low, high) => `$${low}K – $${high}K + super`,
    (low, high) => `$${low},000 to $${high},000 per year`,
    (low, high) => `$${low} - $${high},000`,
    (low, high) => `AUD ${low}000 - AUD ${high}000`,
    (low, high) => `Between ${low}k and ${high}k p.a.`,
  );
  fc.assert(
    fc.property(thousands, thousands, spellings, (low, high, write) => {
      expect(read(write(low, high))).toEqual([low * 1_000, high * 1_000]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['Up to $90k', [undefined, 90_000]],
  ['From $80,000', [80_000, undefined]],
  ['80k+', [80_000, undefined]],
  ['$85,000 + super', [85_000, 85_000]],
  ['$85,000 p.a. + super', [85_000, 85_000]],
  ['$80k - $90k+', [80_000, 90_000]],
  ['$80-90k base', [80_000, 90_000]],
  ['$80,000 - $90,500.00 + 12% super', [80_000, 90_500]],
  ['$90k base plus bonus', [90_000, 90_000]],
  ['$800 - $1,000', [{ why: expect.any(String) }, { why: expect.any(String) }]],
  ['$900-1.1k a day', [{ why: expect.any(String) }, { why: expect.any(String) }]],
  ['$10,000 - $12,000 per month', [{ why: expect.any(String) }, { why: expect.any(String) }]],
  ['$35 - $40', [{ why: expect.stringContaining('hourly') }, { why: expect.any(String) }]],
])('%s', (text, ends) => {
  expect(read(text)).toMatchObject(ends);
});
