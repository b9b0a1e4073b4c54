/** The questions that an advert asks, and how their answers are read and judged. */
import { formatSalary, readDollars } from './money.js';
import { count } from './text.js';

export const QUESTION_KINDS = ['yes_no', 'choice', 'number', 'text'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const QUESTION_LIMITS = { questions: 12, choices: 12, answer: 1_000, number: 10_000_000 };

/** An answer to `pay` is in dollars a year, and one to `notice` in weeks. */
export const LIBRARY = {
  right_to_work: {
    name: 'Right to work',
    kind: 'yes_no',
    text: 'Do you have the right to work in Australia?',
  },
  licence: { name: 'Licence', kind: 'yes_no', text: 'Do you have a current driver’s licence?' },
  car: { name: 'Car', kind: 'yes_no', text: 'Do you have a car that you can use for work?' },
  notice: { name: 'Notice', kind: 'number', text: 'How many weeks’ notice do you need to give?' },
  pay: { name: 'Pay', kind: 'number', text: 'What yearly base salary are you looking for?' },
} as const satisfies Record<string, { name: string; kind: QuestionKind; text: string }>;

export type Topic = keyof typeof LIBRARY;
export const TOPICS = Object.keys(LIBRARY) as Topic[];

export const YES_NO = ['Yes', 'No'];

/** What an applicant sees of a question. */
export interface AskedQuestion {
  id: string;
  /** Which of the library's it is. */
  topic: Topic | null;
  kind: QuestionKind;
  text: string;
  /** `YES_NO` for that kind, and none for a number or text. */
  choices: string[];
}

/** A must-have has `accepted` choices, or a number's `min` or `max`. */
export interface Question extends AskedQuestion {
  accepted: string[];
  min: number | null;
  max: number | null;
}

export const isMustHave = ({ accepted, min, max }: Pick<Question, 'accepted' | 'min' | 'max'>) =>
  accepted.length > 0 || min !== null || max !== null;

/** An answer as it is stored, or undefined if it does not answer the question. */
export function readAnswer({ kind, choices, topic }: AskedQuestion, typed: string) {
  if (kind === 'text') return typed;
  if (kind !== 'number') {
    const isAlike = (choice: string) => choice.toLowerCase() === typed.toLowerCase();
    return choices.find(isAlike);
  }
  const amount =
    readDollars(topic === 'notice' ? typed.replace(/w(ee)?ks?$/i, '') : typed) ?? Infinity;
  // An hourly rate, or 80 for 80k, would pass for a very low salary.
  if (topic === 'pay' && amount > 0 && amount < 1_000) return undefined;
  return amount <= QUESTION_LIMITS.number ? String(amount) : undefined;
}

/** What to tell someone whose answer `readAnswer` cannot read. */
export function answerAdvice({ kind, choices, topic }: AskedQuestion): string {
  if (kind !== 'number') return `Please choose one of these: ${choices.join(', ')}`;
  if (topic === 'pay') return 'Please enter one yearly amount, such as 75,000';
  return topic === 'notice'
    ? 'Please enter a number of weeks, or 0 for none'
    : 'Please enter a number, such as 3';
}

/**
 * Whether a stored answer misses a must-have. A choice that has since been reworded or removed
 * cannot be judged again, so it stays as it was.
 */
export function misses(question: Question, answer: string, wasMissed = false): boolean {
  const { kind, choices, accepted, min, max } = question;
  if (!isMustHave(question)) return false;
  if (kind === 'number') return Number(answer) < (min ?? 0) || Number(answer) > (max ?? Infinity);
  return choices.includes(answer) ? !accepted.includes(answer) : wasMissed;
}

/** An answer, or an end of a range, with its unit. */
export function formatAnswer(answer: string | number, topic?: string | null): string {
  const amount = Number(answer);
  if (Number.isNaN(amount)) return String(answer);
  if (topic === 'pay') return formatSalary(amount);
  return topic === 'notice' ? count(amount, 'week') : String(answer);
}

/** What a must-have accepts, in words. Null for any other question. */
export function describeMustHave({ accepted, min, max, topic }: Question): string | null {
  const [low, high] = [min, max].map((end) => (end === null ? null : formatAnswer(end, topic)));
  if (low && high) return low === high ? low : `${low} to ${high}`;
  if (low) return `${low} or more`;
  return high ? `up to ${high}` : accepted.join(' or ') || null;
}
