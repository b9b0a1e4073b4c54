/** What a file's name says of it. */
import { LIMITS } from '../../shared/limits.js';
import { plainWords } from '../../shared/text.js';

/** A long one keeps its end, which says what kind of file it is. */
export const storableName = (name: string, most: number = LIMITS.shortText): string =>
  name
    .normalize('NFC')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .slice(-most)
    .toWellFormed();

export const baseNameOf = (path: string): string =>
  storableName(path.slice(path.lastIndexOf('/') + 1));

/** `SamOkafor_CV2.pdf` as `sam okafor cv 2 pdf`. */
export const wordsIn = (name: string): string =>
  plainWords(
    name
      .replace(/['’]/g, '')
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' '),
  );

/** What macOS, Windows and Office leave in a folder. */
export const isHidden = (path: string): boolean =>
  /(^|\/)(__MACOSX\/|\.[^./]|~\$|(thumbs\.db|desktop\.ini)$)/i.test(path);

export const isSpreadsheet = (path: string): boolean => /\.(csv|tsv|xlsx?|ods)$/i.test(path);

/** Text that would pass for a resume, by its content alone. */
export const isForPrograms = (path: string): boolean =>
  /\.(json|xml|ini|log|js|css|sql|url|ics|eml)$/i.test(path);

export const isCalledResume = (path: string): boolean =>
  /\b(resume|cv|curriculum vitae)\b/.test(wordsIn(baseNameOf(path)));

const OTHER_PAPER =
  /\b(cover(ing)? ?letters?|references?|certificates?|licen[cs]es?|passports?|visas?|transcripts?|contracts?|police check|photos?)\b/;

/** A paper that goes with a resume, and should not become someone's main one. */
export const isOtherPaper = (path: string): boolean =>
  !isCalledResume(path) &&
  path
    .split('/')
    .slice(-2)
    .some((part, at, all) => {
      const words = wordsIn(part);
      // A folder counts only if that is all it is called.
      return at === all.length - 1
        ? OTHER_PAPER.test(words)
        : OTHER_PAPER.exec(words)?.[0] === words;
    });
