/**
 * A made-up testimonial is unlawful, so no switch takes the mark off a sample. It goes only when
 * the words have been replaced, and a change of name or a few words does not count.
 */
import { DEFAULT_SITE } from '../settings/site.defaults.js';
import type { SiteSettings } from '../settings/site.dto.js';

function wordPairsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.slice(1).map((word, index) => `${words[index] ?? ''} ${word}`);
}

const passagesOf = (entry: object) =>
  Object.entries(entry).flatMap(([field, text]) =>
    ['quote', 'bio', 'challenge', 'solution'].includes(field) ? [String(text)] : [],
  );

const { testimonials, founders, caseStudies } = DEFAULT_SITE;
const SAMPLES = [...testimonials, ...founders, ...caseStudies].flatMap(passagesOf).map(wordPairsOf);

/** Whether half or more of the word pairs in either the text or a sample are in the other. */
export function readsLikeASample(text: string): boolean {
  const pairs = new Set(wordPairsOf(text));
  return SAMPLES.some((sample) => {
    const common = sample.filter((pair) => pairs.has(pair)).length;
    return common >= 4 && common >= Math.min(sample.length, pairs.size) / 2;
  });
}

const marked = <T extends object>(entries: T[]) =>
  entries.map((entry) => ({ ...entry, isSample: passagesOf(entry).some(readsLikeASample) }));

export const markSamples = (site: SiteSettings) => ({
  testimonials: marked(site.testimonials),
  founders: marked(site.founders),
  caseStudies: marked(site.caseStudies),
});
