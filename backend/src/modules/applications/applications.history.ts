import type { HistoryRules } from '../../core/activity/history.js';
import type { DomainEvent } from '../../core/events/event.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { fieldWords } from '../../shared/field-labels.js';
import { sourceLabel, stageLabel } from '../../shared/pipeline.js';
import { formatAnswer, LIBRARY } from '../../shared/questions.js';
import type { Answer } from './application.entity.js';

type Received = DomainEvent<'application.received'>['data'];

const IMPLIED = ['resumeRefusal', 'missesMustHave'];

export const summaryOfApplication = ({ applicant, jobRole, repeat }: Received): string =>
  `${applicant.fullName} applied for ${jobRole.title}${repeat ? ' again' : ''}`;

export const factsOfApplication = ({ applicant, resume, source, repeat }: Received): Fact[] =>
  labelled({
    Changed: repeat?.changed
      .filter((field) => !IMPLIED.includes(field))
      .map(fieldWords)
      .join(', '),
    Email: applicant.email,
    Phone: applicant.phone,
    Location: applicant.location,
    'Years of experience': applicant.yearsExperience?.toString(),
    Resume: resume,
    Source: sourceLabel(source),
  });

const answerOf = ({ answer, topic, isMissed }: Answer) =>
  formatAnswer(answer, topic) + (isMissed ? ' (misses a must-have)' : '');

const linesOf = (answers: Answer[]) =>
  answers.map((one) => `${one.question} ${answerOf(one)}`).join('\n');

/** Only the library's questions have a name that is short enough for a label. */
export const factsOfAnswers = (answers: Answer[]): Fact[] =>
  labelled({
    ...Object.fromEntries(
      answers.flatMap((one) => (one.topic ? [[LIBRARY[one.topic].name, answerOf(one)]] : [])),
    ),
    Answers: linesOf(answers.filter(({ topic }) => !topic)),
  });

export const APPLICATION_HISTORY: HistoryRules = {
  'application.received': ({ data }) => ({
    kind: 'submission',
    summary: summaryOfApplication(data),
    body: [data.applicant.experience, linesOf(data.answers)].filter(Boolean).join('\n\n') || null,
    facts: factsOfApplication(data),
  }),
  'application.added': ({ data: { application } }) => ({
    kind: 'shortlist',
    summary: `Added ${application.candidate.fullName} to the pipeline of ${application.jobRole.title}`,
  }),
  'application.moved': ({ data: { application, from, to, isImplied } }) =>
    isImplied
      ? []
      : {
          kind: 'status',
          summary: `Moved ${application.candidate.fullName} from ${stageLabel(from)} to ${stageLabel(to)}`,
          body: application.rejectionReason,
        },
  'application.reviewed': ({ data: { fullName, qualified } }) => {
    const as = qualified === null ? 'still to review' : qualified ? 'qualified' : 'not qualified';
    return { kind: 'status', summary: `Marked ${fullName} as ${as}` };
  },
  'application.noted': ({ data: { fullName, body } }) => ({
    kind: 'note',
    summary: `Added a note on ${fullName}’s application`,
    body,
    note: body,
  }),
  'application.identified': ({ data: { fullName, holderName, isSamePerson } }) => ({
    kind: 'edited',
    summary: isSamePerson
      ? `Confirmed that ${fullName} is ${holderName}`
      : `Kept ${fullName} as a candidate of their own, who shares an email address`,
  }),
  'application.deleted': ({ data }) => ({
    kind: 'deleted',
    summary: `Deleted ${data.fullName}’s application`,
  }),
};
