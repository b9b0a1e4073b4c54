/** Picks the resume from among a cover letter, a logo and whatever else was attached. */
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { LIMITS } from '../../../shared/limits.js';
import { plainWords } from '../../../shared/text.js';
import { areClearlyDifferent } from '../../candidates/names.js';
import { readInChildProcess } from '../../candidates/resumes/read-in-child-process.js';
import { asResume, isCalledResume } from '../../candidates/resumes/resume-kind.js';
import { type Suggestions, suggestFrom } from '../../candidates/resumes/suggestions.js';
import type { Incoming } from '../../conversations/receiving/read-message.js';

export interface AttachedResume {
  file: NamedBytes;
  suggestions: Suggestions;
}

/** Each takes a process, while the mailbox's other mail waits. */
const MOST_READ = 3;
const DOCUMENT = /\.(pdf|docx?|rtf|odt|txt)$|^[^.]*$/i;
const OTHER_PAPER = /cover|letter|licen[cs]e|certificate|transcript|reference|passport|visa\b/i;
const GREETING = /^(dear|to whom)\b/im;

/** Those that are called a resume come first. A picture must be called one. */
function possibleResumes(files: Incoming['files']): NamedBytes[] {
  return files
    .filter(({ bytes }) => bytes.length <= LIMITS.resumeMegabytes * 1_000_000)
    .filter(({ name }) => isCalledResume(name) || (DOCUMENT.test(name) && !OTHER_PAPER.test(name)))
    .flatMap((file) => {
      try {
        return asResume(file);
      } catch (error) {
        if (error instanceof FieldErrors) return [];
        throw error;
      }
    })
    .filter(({ name, mediaType }) => isCalledResume(name) || !mediaType.startsWith('image/'))
    .sort((a, b) => Number(isCalledResume(b.name)) - Number(isCalledResume(a.name)));
}

function areTwoPeoples(one: Suggestions, other: Suggestions): boolean {
  if (!one.fullName || !other.fullName) return false;
  if (areClearlyDifferent(one.fullName, other.fullName)) return true;
  const isOtherAddress = Boolean(one.email && other.email) && one.email !== other.email;
  return isOtherAddress && plainWords(one.fullName) !== plainWords(other.fullName);
}

/** The likeliest resume of each person whose resume is attached. */
export async function resumesAmong(files: Incoming['files'], now: Date): Promise<AttachedResume[]> {
  const found: AttachedResume[] = [];
  const doubtful: AttachedResume[] = [];
  for (const file of possibleResumes(files).slice(0, MOST_READ)) {
    const outcome = await readInChildProcess(file);
    const { text, lines } = 'lines' in outcome ? outcome : { text: '', lines: [] };
    const suggestions = suggestFrom(lines, file.name, [], now);
    const { workHistory, fullName, email, phone } = suggestions;
    const isLetter = GREETING.test(text);
    const isCalledSo = isCalledResume(file.name);
    if (!isLetter && (isCalledSo || workHistory.length > 0)) {
      if (found.every((one) => areTwoPeoples(one.suggestions, suggestions)))
        found.push({ file, suggestions });
    } else if (isCalledSo || (isLetter ? workHistory.length > 0 : fullName && (email ?? phone)))
      doubtful.push({ file, suggestions });
  }
  return found.length > 0 ? found : doubtful.slice(0, 1);
}
