import fc from 'fast-check';
import { cleanEmail, isEmailAddress } from './email-address.js';

test.each([
  [' Jo@Example.COM\u00a0', 'jo@example.com'],
  ['\u202ajo@example.com\u202c', 'jo@example.com'],
  ['jo.o’neil@example.com', "jo.o'neil@example.com"],
  ['mary‑anne@ofﬁce.example', 'mary-anne@office.example'],
  ['ｊｏ＠ｅｘａｍｐｌｅ．ｃｏｍ', 'jo@example.com'],
  ['jo@XN--MLLER-KVA.example', 'jo@müller.example'],
  ['jo@mu\u0308ller.example', 'jo@müller.example'],
  ['xn--mller-kva@example.com', 'xn--mller-kva@example.com'],
])('%j is the address %s', (typed, address) => {
  expect(cleanEmail(typed)).toBe(address);
});

test.each(['jo@müller.example/x', 'jo@müller.example?a', 'j o@example.com', 'jo@\u200b'])(
  'cleaning does not make an address of %j',
  (typed) => {
    expect(isEmailAddress(cleanEmail(typed))).toBe(false);
  },
);

test('invisible characters make no difference, wherever they are', () => {
  const invisible = fc.constantFrom(...'\u200b\u200c\u200d\u200e\u2060\ufeff\u00ad\ufe0f\u3164');
  fc.assert(
    fc.property(fc.emailAddress(), fc.nat(), invisible, (address, at, character) => {
      const cut = at % (address.length + 1);
      const typed = address.slice(0, cut) + character + address.slice(cut);
      expect(cleanEmail(typed)).toBe(cleanEmail(address));
    }),
    { seed: 1 },
  );
});

test('a clean address is left as it is', () => {
  const part = fc.string({ unit: 'grapheme', maxLength: 6 });
  fc.assert(
    fc.property(part, part, (local, domain) => {
      const clean = cleanEmail(`${local}@${domain}.example`);
      expect(cleanEmail(clean)).toBe(clean);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});
