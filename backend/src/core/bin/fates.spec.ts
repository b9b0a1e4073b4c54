import fc from 'fast-check';
import { judge, nameOf } from './fates.js';

const REFERENCES = [
  { column: 'owner', parent: 'rows', onDelete: 'cascade', isNullable: true },
  { column: 'partner', parent: 'rows', onDelete: 'cascade', isNullable: true },
  { column: 'link', parent: 'rows', onDelete: 'unlink', isNullable: true },
];

const ELSEWHERE = new Map([
  [nameOf('rows', 'live'), 'live'],
  [nameOf('rows', 'binned'), { id: -1, entryId: 9 }],
]);

/** Each refers to earlier rows, or to one that is live, in another entry, or nowhere. */
const someRows = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { maxLength: 12 }).map((picks) =>
  picks.map((three, id) => {
    const keys = [undefined, 'live', 'live', 'binned', 'nowhere', ...Array(id).keys()];
    const refs = three.map((pick, at) => [
      REFERENCES[at].column,
      keys[pick % keys.length]?.toString(),
    ]);
    return { id, entryId: 1, table: 'rows', key: String(id), refs: Object.fromEntries(refs) };
  }),
);

test('all that can come back does, and refers to nothing that is missing', () => {
  fc.assert(
    fc.property(someRows, (rows) => {
      const judged = judge(rows.toReversed(), () => REFERENCES, ELSEWHERE);
      const keysWith = (fate) => judged.filter((row) => row.fate === fate).map(({ key }) => key);
      const there = [undefined, 'live', ...keysWith('back')];
      const lost = ['nowhere', ...keysWith('gone')];
      for (const { refs, fate, broken } of judged) {
        const needed = [refs.owner, refs.partner];
        expect(fate === 'back').toBe(needed.every((key) => there.includes(key)));
        expect(fate === 'gone').toBe(needed.some((key) => lost.includes(key)));
        const isBroken = fate === 'back' && !there.includes(refs.link);
        expect(broken.map(({ column, targetId }) => [column, targetId === undefined])).toEqual(
          isBroken ? [['link', lost.includes(refs.link)]] : [],
        );
      }
    }),
    { seed: 19 },
  );
});
