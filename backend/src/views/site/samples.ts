/**
 * A made-up testimonial is unlawful, so no switch takes the mark off a sample. It goes only when
 * all that was made up has been replaced, and a change of name or a few words does not count.
 */
import { DEFAULT_SITE } from '../../core/settings/site.defaults.js';
import type {
  CaseStudy,
  Founder,
  SiteSettings,
  Testimonial,
} from '../../core/settings/site.dto.js';
import { hasPhrase, plainWords } from '../../shared/text.js';

function wordPairsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.slice(1).map((word, index) => `${words[index] ?? ''} ${word}`);
}

const { testimonials, founders, caseStudies } = DEFAULT_SITE;
const PASSAGES = [
  ...testimonials.map(({ quote }) => quote),
  ...founders.map(({ bio }) => bio),
  ...caseStudies.flatMap(({ headline, challenge, solution, quote }) => [
    headline,
    challenge,
    solution,
    quote,
  ]),
];
const PAIRS = PASSAGES.map(wordPairsOf);
/** Long enough that nobody would write one by chance. */
const SENTENCES = PASSAGES.flatMap((passage) => passage.split('. ').map(plainWords)).filter(
  (sentence) => sentence.split(' ').length >= 7,
);

/**
 * Whether the text has a whole sentence of a sample, or half or more of the word pairs in either
 * it or a sample are in the other.
 */
export function readsLikeASample(text: string): boolean {
  const [words, pairs] = [plainWords(text), new Set(wordPairsOf(text))];
  return (
    SENTENCES.some((sentence) => hasPhrase(words, sentence)) ||
    PAIRS.some((sample) => {
      const common = sample.filter((pair) => pairs.has(pair)).length;
      return common >= 4 && common >= Math.min(sample.length, pairs.size) / 2;
    })
  );
}

const isSame = (one: string, other: string) =>
  plainWords(one).replaceAll(' ', '') === plainWords(other).replaceAll(' ', '');

/** A real search may well take 9 days or score 9/10, so those count only all together. */
const hasSampleResults = (study: CaseStudy) =>
  caseStudies.some((sample) => {
    const keeps = (field: keyof CaseStudy) => isSame(study[field], sample[field]);
    return (
      keeps('costSaved') ||
      (keeps('timeToHire') && keeps('candidatesDelivered') && keeps('qualityScore'))
    );
  });

const named = (parts: Record<string, boolean>) => Object.keys(parts).filter((part) => parts[part]);

/** The parts of an entry that are still made up. */
const madeUpIn = {
  testimonial: ({ quote }: Testimonial) => named({ words: readsLikeASample(quote) }),
  founder: ({ name, bio }: Founder) =>
    named({
      name: founders.some((sample) => isSame(name, sample.name)),
      biography: readsLikeASample(bio),
    }),
  caseStudy: (study: CaseStudy) =>
    named({
      headline: readsLikeASample(study.headline),
      challenge: readsLikeASample(study.challenge),
      solution: readsLikeASample(study.solution),
      results: hasSampleResults(study),
      quote: readsLikeASample(study.quote),
    }),
};

const marked = <T extends object>(entries: T[], madeUp: (entry: T) => string[]) =>
  entries.map((entry) => ({ ...entry, isSample: madeUp(entry).length > 0 }));

export const markSamples = (site: SiteSettings) => ({
  testimonials: marked(site.testimonials, madeUpIn.testimonial),
  founders: marked(site.founders, madeUpIn.founder),
  caseStudies: marked(site.caseStudies, madeUpIn.caseStudy),
});

const and = new Intl.ListFormat('en-AU');

/** For each entry that the owner has begun to rewrite, what is keeping its mark on. */
export function leftOvers(site: SiteSettings) {
  const of = <T>(entries: T[], samples: T[], madeUp: (entry: T) => string[], noun: string) => {
    const all = Math.max(...samples.map((sample) => madeUp(sample).length));
    return entries.flatMap((entry, at) => {
      const parts = madeUp(entry);
      const isBegun = parts.length > 0 && parts.length < all;
      return isBegun ? [`Replace the sample ${and.format(parts)} of ${noun} ${at + 1}`] : [];
    });
  };
  return {
    testimonials: of(site.testimonials, testimonials, madeUpIn.testimonial, 'testimonial'),
    founders: of(site.founders, founders, madeUpIn.founder, 'founder'),
    caseStudies: of(site.caseStudies, caseStudies, madeUpIn.caseStudy, 'case study'),
  };
}
