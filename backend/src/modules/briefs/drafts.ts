/** The advert, questions and scorecard that a brief suggests. None names the client. */
import { formatCalendarDate } from '../../shared/dates.js';
import { SCRIPT_LIMITS } from '../../shared/phone-screens.js';
import { LIBRARY, QUESTION_LIMITS, type Topic, YES_NO } from '../../shared/questions.js';
import { hasPhrase, plainWords, upperFirst } from '../../shared/text.js';
import { joinSkills } from '../candidates/skills/join-skills.js';
import { VOCABULARY } from '../candidates/skills/vocabulary.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { QuestionInputDto } from '../jobs/question.dto.js';
import type { BriefDraftsDto, DraftQuestionDto } from './brief.dto.js';
import type { Brief } from './brief.entity.js';

const DRIVERS_LICENCE =
  /\b(driver[’']?s?[’']?|driving) licen[cs]e|^(a )?(current |full |valid )?licen[cs]e$/i;
const OWN_CAR = /\b(own|reliable|a) (car|vehicle|transport)\b|^(car|vehicle)$/i;

const yesOrNo = (text: string, topic: Topic | null = null): DraftQuestionDto => ({
  topic,
  kind: 'yes_no',
  text,
  choices: YES_NO,
  accepted: ['Yes'],
  min: null,
  max: null,
});

const fromLibrary = (topic: Topic): DraftQuestionDto => {
  const { kind, text } = LIBRARY[topic];
  return kind === 'yes_no'
    ? yesOrNo(text, topic)
    : { ...yesOrNo(text, topic), kind, choices: [], accepted: [] };
};

function topicsOf(mustHave: string): Topic[] {
  const tests = {
    licence: DRIVERS_LICENCE,
    car: OWN_CAR,
    right_to_work: /right to work|work(ing)? rights/i,
  };
  return (Object.keys(tests) as (keyof typeof tests)[]).filter((topic) =>
    tests[topic].test(mustHave),
  );
}

/** Those of the must-haves that candidates can be scored on. */
export const skillsNeededBy = (mustHaves: string[]): string[] =>
  VOCABULARY.filter(({ spellings }) =>
    mustHaves.some((one) =>
      spellings.some(
        (spelling) => spelling.length > 2 && hasPhrase(plainWords(one), plainWords(spelling)),
      ),
    ),
  ).map(({ name }) => name);

function advertFor(
  { title, location, isRemote, places }: JobRole,
  { mustHaves, startsOn }: Brief,
): string {
  const where = isRemote ? 'working remotely' : `based in ${location}`;
  const who = places > 1 ? `${places} people for the role of ${title}` : `for the role of ${title}`;
  const start = startsOn
    ? `You would start around ${formatCalendarDate(startsOn)}.`
    : 'They would like you to start as soon as you can.';
  return [
    `Our client is hiring ${who}, ${where}. ${start}`,
    mustHaves.length > 0 &&
      ['What you need', ...mustHaves.map((one) => `- ${upperFirst(one)}`)].join('\n'),
    'Applying takes a minute on your phone. A person reads every application, and if it looks like a fit we will call you for a short chat.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function draftsFor(role: JobRole, brief: Brief, scorecard: string[]): BriefDraftsDto {
  const own = brief.mustHaves.filter((one) => topicsOf(one).length === 0);
  const topics = new Set<Topic>(['right_to_work', ...brief.mustHaves.flatMap(topicsOf)]);
  const questions = [
    ...[...topics].map(fromLibrary),
    ...own.map((one) => yesOrNo(`Do you meet this requirement: ${one.replace(/[.?!]+$/, '')}?`)),
    fromLibrary('pay'),
    fromLibrary('notice'),
  ];
  return {
    advert: role.advert ? null : advertFor(role, brief),
    questions: notAskedBy(role, questions).slice(
      0,
      QUESTION_LIMITS.questions - role.questions.length,
    ),
    criteria: joinSkills(scorecard, own.map(upperFirst)).slice(0, SCRIPT_LIMITS.criteria),
  };
}

export const notAskedBy = <Asked extends Pick<QuestionInputDto, 'topic' | 'text'>>(
  role: JobRole,
  questions: Asked[],
): Asked[] =>
  questions.filter(
    ({ topic, text }, at) =>
      ![...role.questions, ...questions.slice(0, at)].some(
        (one) => one.text === text || (topic && one.topic === topic),
      ),
  );
