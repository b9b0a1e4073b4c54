import fc from 'fast-check';
import { glyphsOf, inDrawnOrder, runsOf } from '../../src/platform/pdf/runs.js';
import { Sheet } from '../../src/platform/pdf/sheet.js';
import { textOfPdf } from '../support/pdf.js';

const NAMES =
  `فاطمة الزهراء, مُحَمَّد علي, 김민준, प्रिया शर्मा, น้ำทิพย์ ศรีสุข, ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ, કૃષ્ણ ત્રિવેદી, সৌমিত্র,
  கோவிந்தன், శ్రీనివాస్, ಲಕ್ಷ್ಮೀ, ശ്രീകുമാർ, පෙරේරා, ស្រីពៅ, ສົມພອນ, ကျော်မြင့်, שרה כהן, ትዕግስት, Անի, さくら`.split(
    /,\s*/,
  );

const drawn = (line) => inDrawnOrder(runsOf(line, 'text')).map(({ text }) => text);
const glyphIds = (word) => glyphsOf(runsOf(word, 'text')[0]).glyphs.map(({ id }) => id);

test('a name in any of the scripts is copied from a PDF as it was typed', async () => {
  const sheet = new Sheet({ Title: 'Names', Author: 'Firstday', CreationDate: new Date(0) });
  const lines = NAMES.map((name) => `Signed by ${name.normalize()} on 15 Jan 2027`);
  for (const line of lines) sheet.text(line, {});
  const text = await textOfPdf(await sheet.finish(''));
  expect(lines.filter((line) => !text.includes(line))).toEqual([]);
});

test('Arabic letters join, and a Hindi vowel goes before its consonant', () => {
  const [alone] = glyphIds('م');
  expect(glyphIds('محمد')).not.toContain(alone);
  expect(glyphIds('कि')[1]).toBe(glyphIds('क')[0]);
});

test('a right-to-left name is turned round, and the date after it stays where it is', () => {
  expect(drawn('By علي (حسن), 15 Jan')).toEqual(['By ', ')', 'حسن', '(', 'علي ', ', 15 Jan']);
});

test('any mixture of scripts can be set, and every run is drawn once', () => {
  const character = fc.constantFrom(...NAMES.join(''), ...'a1٢ (-\u200c\u200d\u0301');
  fc.assert(
    fc.property(fc.string({ unit: character, maxLength: 12 }), (line) => {
      const runs = runsOf(line, 'strong');
      expect(new Set(inDrawnOrder(runs))).toEqual(new Set(runs));
      for (const run of runs) expect(glyphsOf(run).advanceWidth).not.toBeNaN();
    }),
    { seed: 1 },
  );
});
