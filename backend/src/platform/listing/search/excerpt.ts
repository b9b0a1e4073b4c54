import { marksIn } from '../../../shared/search.js';
import type { SearchPassageDto } from './passage.dto.js';

/** Little comes before the match, so that it is still in view in a narrow cell. */
const [BEFORE, AFTER] = [30, 90];

/** The words around the first match of `pattern`, on one line, with all of `marked` marked. */
export function excerptOf(
  { label, text: whole }: Omit<SearchPassageDto, 'marks'>,
  pattern: string,
  marked: string[],
): SearchPassageDto | undefined {
  const line = whole.replace(/\s+/g, ' ').trim();
  const [first] = marksIn(line, [pattern]);
  if (!first) return undefined;
  let [before, after] = [line.slice(0, first.start), line.slice(first.end)];
  // Cut at a space if there is one, and never inside a character.
  if (before.length > BEFORE) before = `…${before.slice(-BEFORE).replace(/^(\S* |\p{Cs})/u, '')}`;
  if (after.length > AFTER) after = `${after.slice(0, AFTER).replace(/( \S*|\p{Cs})$/u, '')}…`;
  const text = before + line.slice(first.start, first.end) + after;
  return { label, text, marks: marksIn(text, [pattern, ...marked]) };
}
