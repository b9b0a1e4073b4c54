/** When a resume is too doubtful to be filed without a person looking at it. */
import { areClearlyDifferent } from '../../modules/candidates/names.js';
import type { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { isCalledResume, isOtherPaper } from './file-names.js';

type Read = Pick<Resume, 'name' | 'status' | 'problem' | 'suggestions' | 'knownAs'>;

/** Whether it gives a name that is clearly not this person's, and not their address either. */
export const isAnothers = (
  { suggestions }: Read,
  person: { fullName: string; email: string | null },
): boolean =>
  Boolean(suggestions?.fullName && areClearlyDifferent(suggestions.fullName, person.fullName)) &&
  !(person.email && suggestions?.email === person.email);

/** For a file that no row names. An invoice or a letter has a name and an address too. */
export function doubtAbout(resume: Read, path: string): string | undefined {
  const { status, problem, suggestions, knownAs } = resume;
  if (status !== 'read') return problem ?? 'It has no text that can be read.';
  const {
    fullName,
    email,
    phone,
    skills = [],
    workHistory = [],
    licences = [],
    yearsExperience,
  } = suggestions ?? {};
  if (!fullName) return 'No name was found in it.';
  if (knownAs)
    return areClearlyDifferent(knownAs.fullName, fullName)
      ? 'A candidate with another name has its address.'
      : undefined;
  if (!email && !phone) return 'No email address or phone was found in it.';
  const tellsOfWork =
    skills.length + workHistory.length + licences.length > 0 || Boolean(yearsExperience);
  const isResume = isCalledResume(path) || (tellsOfWork && !isOtherPaper(path));
  return isResume ? undefined : 'It may not be a resume.';
}
