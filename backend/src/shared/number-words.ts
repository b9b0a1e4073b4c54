const ONES =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** 21 as `twenty-one`. From 100 it stays in figures. */
export function inWords(number: number): string {
  if (number >= 100) return String(number);
  if (number < 20) return ONES[number] ?? '';
  const tens = TENS[Math.floor(number / 10) - 2] ?? '';
  return number % 10 === 0 ? tens : `${tens}-${inWords(number % 10)}`;
}

/** The source of a regular expression for a number under 100, in words. */
export const NUMBER_WORDS = `(?:${TENS.join('|')})(?:[- ](?:${ONES.slice(1, 10).join('|')}))?|${ONES.join('|')}`;

/** Reads figures, or what `NUMBER_WORDS` matches. */
export const numberIn = (text: string): number =>
  /^\d/.test(text)
    ? Number(text)
    : text
        .toLowerCase()
        .split(/[- ]/)
        .reduce(
          (sum, word) =>
            sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : ONES.indexOf(word)),
          0,
        );
