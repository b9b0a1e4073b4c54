import { FieldErrors } from '../../platform/http/errors.js';
import type { Question } from '../../shared/questions.js';
import type { JobRole } from './job-role.entity.js';
import { giveawaysIn, slugFor } from './unnamed.js';

const refusalOf = (found: string) =>
  `${found}, and the advert is published with the client unnamed. Take that out, or name the client in the advert`;

/**
 * What an edit to a role also changes in its advert. Only the fields that change are judged, so
 * an advert that is already held back does not stop its role from being paused or filled.
 */
export function advertAfter(role: JobRole, changes: Partial<JobRole>): Partial<JobRole> {
  // The choice to be named, and the address, were the last client's.
  if (changes.clientCompanyId) return { namesClient: false, slug: null };
  if (!role.publishedAt || role.namesClient) return {};
  const refusals = Object.entries(giveawaysIn(changes, role.clientCompany)).map(
    ([field, found]): [string, string] => [field, refusalOf(found)],
  );
  if (refusals.length > 0) throw new FieldErrors(Object.fromEntries(refusals));
  return (changes.title ?? changes.location) ? { slug: slugFor({ ...role, ...changes }) } : {};
}

/** Only new wording is judged, so that the questions of a held advert can be put right one by one. */
export function assertQuestionsDiscreet(role: JobRole, questions: Question[]): void {
  if (!role.publishedAt || role.namesClient) return;
  const wordingOf = ({ text, choices }: Question) => [text, ...choices].join('\n');
  const saved = role.questions.map(wordingOf);
  for (const [at, question] of questions.entries()) {
    if (saved.includes(wordingOf(question))) continue;
    const found = giveawaysIn({ questions: [question] }, role.clientCompany).questions;
    if (found) throw new FieldErrors({ [`questions.${at}.text`]: refusalOf(found) });
  }
}
