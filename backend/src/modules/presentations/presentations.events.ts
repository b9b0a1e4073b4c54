import type { HistoryRules } from '../../core/activity/history.js';
import { labelled } from '../../shared/facts.js';
import { type Consent, CONSENT } from '../../shared/shortlists.js';
import { upperFirst } from '../../shared/text.js';
import type { Match } from '../shortlists/match.entity.js';
import type { Contents } from './presentation.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** `consent` is there only when it is new. */
    'presentation.saved': { match: Match; contents: Contents; consent: Consent | null };
  }
}

/** What goes with the pitch, in words. */
export const includedIn = (contents: Contents): string =>
  Object.entries({
    resume: contents.includesResume,
    'pay expectation': contents.payExpectation,
    notice: contents.notice,
    'checks passed': contents.checks.length > 0,
    'contact details': contents.email ?? contents.phone,
    score: contents.score !== null,
  })
    .flatMap(([name, isIncluded]) => (isIncluded ? name : []))
    .join(', ');

export const PRESENTATION_HISTORY: HistoryRules = {
  'presentation.saved': ({ data: { match, contents, consent } }) => ({
    kind: 'shortlist',
    summary: `Wrote how ${match.candidate.fullName} is presented to ${match.jobRole.clientCompany.companyName}`,
    body: contents.pitch,
    facts: labelled({
      With: upperFirst(includedIn(contents)),
      'Agreed to be put forward': consent && CONSENT[consent],
    }),
  }),
};
