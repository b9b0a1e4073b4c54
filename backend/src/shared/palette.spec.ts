import fc from 'fast-check';
import { DEFAULT_PALETTE, neutrals, tones } from './brand.js';
import { contrastOf, paletteOf, refusalOf, tidyHex } from './palette.js';

const SEEDED = { seed: 19, numRuns: 400 };
const anyColour = fc
  .tuple(fc.nat(255), fc.nat(255), fc.nat(255))
  .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`);
/** A refused colour gives way to the one that is offered, so the very edge of the rule is tried. */
const accepted = (role) => anyColour.map((hex) => refusalOf(role, hex)?.nearest ?? hex);

/** Each colour of text, with all that it is set on. */
function usesOf(palette) {
  const { surface, paper, sand, notice, ink, muted } = neutrals;
  const softs = [palette.primarySoft, palette.accentSoft];
  const pages = [surface, paper, sand, notice, ...Object.values(tones).map(({ fill }) => fill)];
  const darks = [palette.primary, palette.primaryDeep];
  return [
    [palette.primary, [...pages, ...softs]],
    [palette.primaryBright, [...pages, ...softs]],
    [muted, softs],
    [ink, [...softs, palette.accentOnDark, palette.accentHoverOnDark]],
    ...Object.values(tones).map((tone) => [tone.ink, softs]),
    [surface, [...darks, palette.primaryBright]],
    [palette.onPrimaryMuted, darks],
    [palette.accentOnDark, darks],
    [palette.accentHoverOnDark, darks],
    [palette.onAccent, [palette.accent, palette.accentHover]],
    [palette.onAccentSoft, [palette.accentSoft]],
  ];
}

const failuresOf = (palette) =>
  usesOf(palette).flatMap(([text, fills]) =>
    fills.filter((fill) => !(contrastOf(text, fill) >= 4.5)).map((fill) => `${text} on ${fill}`),
  );

test('contrast agrees with WCAG’s well-known pairs', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#767676', '#ffffff')).toBeCloseTo(4.54);
  expect(contrastOf('#ffffff', '#ff0000')).toBeCloseTo(4.0);
});

test('the default colours give the default palette', () => {
  expect(paletteOf(DEFAULT_PALETTE.primary, DEFAULT_PALETTE.accent)).toEqual(DEFAULT_PALETTE);
  expect(failuresOf(DEFAULT_PALETTE)).toEqual([]);
});

test('any accepted pair is readable wherever it is used', () => {
  const or = (role, ...fixed) =>
    fc.oneof({ arbitrary: accepted(role), weight: 9 }, fc.constantFrom(...fixed));
  fc.assert(
    fc.property(
      or('primary', DEFAULT_PALETTE.primary, '#000000'),
      or('accent', DEFAULT_PALETTE.accent, '#000000', '#ff0000'),
      (primary, accent) => {
        const palette = paletteOf(primary, accent);
        expect(palette).toMatchObject({ primary, accent });
        expect(failuresOf(palette)).toEqual([]);
      },
    ),
    SEEDED,
  );
});

test.each(['primary', 'accent'])('the %s colour that a refusal offers is accepted', (role) => {
  fc.assert(
    fc.property(accepted(role), (hex) => refusalOf(role, hex) === undefined),
    SEEDED,
  );
  expect(refusalOf(role, refusalOf(role, '#ffffff').nearest)).toBeUndefined();
});

test.each(['#ff6600', '#ffff00', '#ffd400', '#ff0000', '#e4002b', '#008080', '#00b5ad', '#000080'])(
  '%s can be the accent',
  (hex) => expect(refusalOf('accent', hex)).toBeUndefined(),
);

test('a hex code is read however it is written', () => {
  expect([' #FA0', 'ffAA00', 'plum'].map(tidyHex)).toEqual(['#ffaa00', '#ffaa00', 'plum']);
});
