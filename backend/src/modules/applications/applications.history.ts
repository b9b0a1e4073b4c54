import type { HistoryRules } from '../../core/activity/history.js';
import type { DomainEvent } from '../../core/events/event.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { stageLabel } from '../../shared/pipeline.js';

type Received = DomainEvent<'application.received'>['data'];

export const summaryOfApplication = ({ answers, jobRole }: Received): string =>
  `${answers.fullName} applied for ${jobRole.title}`;

export const factsOfApplication = ({ answers, resume }: Received): Fact[] =>
  labelled({
    Email: answers.email,
    Phone: answers.phone,
    Location: answers.location,
    'Years of experience': answers.yearsExperience?.toString(),
    Resume: resume,
  });

export const APPLICATION_HISTORY: HistoryRules = {
  'application.received': ({ data }) => ({
    kind: 'submission',
    summary: summaryOfApplication(data),
    body: data.answers.experience,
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
