import fc from 'fast-check';
import { hasTag, joinTags, withoutTags } from './tags.js';

const tags = fc.array(fc.constantFrom('vip', 'VIP', 'Expo', 'expo', 'Étoile', 'étoile', 'North'));

test('joining keeps every tag once, and removing takes it in any case', () => {
  fc.assert(
    fc.property(tags, tags, (kept, other) => {
      const joined = joinTags(kept, other);
      const keys = new Set([...kept, ...other].map((tag) => tag.toLowerCase()));
      expect(joined.map((tag) => tag.toLowerCase())).toEqual([...keys]);
      expect(other.some((tag) => hasTag(withoutTags(joined, other), tag))).toBe(false);
    }),
    { seed: 1 },
  );
});
