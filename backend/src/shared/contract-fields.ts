/** The placeholders by which the terms and the site quote the contract's values. */
import {
  type Clause,
  type ContractValue,
  type ContractValues,
  describeGuarantee,
  describePaymentTime,
  guaranteeNameOf,
} from './contract-terms.js';
import { inWords } from './number-words.js';
import { PLACEHOLDER, placeholderOf, strayFieldIn } from './template-fields.js';
import { count, upperFirst } from './text.js';

const spelt = (amount: number, noun: string) => count(amount, noun).replace(/\d+/, inWords(amount));

const FIELDS = {
  paymentTime: ['paymentTime', ({ paymentTime }) => describePaymentTime(paymentTime)],
  guaranteeLength: ['guaranteeDays', ({ guaranteeDays }) => describeGuarantee(guaranteeDays)],
  guaranteeWithWeeks: [
    'guaranteeDays',
    ({ guaranteeDays: days }) =>
      describeGuarantee(days) + (days % 5 === 0 ? ` (${spelt(days / 5, 'week')})` : ''),
  ],
  guaranteeInWords: ['guaranteeDays', ({ guaranteeDays }) => spelt(guaranteeDays, 'business day')],
  guaranteeName: ['guaranteeDays', ({ guaranteeDays }) => guaranteeNameOf(guaranteeDays)],
  proposalValidity: ['proposalValidityDays', (values) => count(values.proposalValidityDays, 'day')],
} satisfies Record<string, [ContractValue, (values: ContractValues) => string]>;

export type ContractField = keyof typeof FIELDS;
export const CONTRACT_FIELDS = Object.keys(FIELDS) as ContractField[];

const isField = (name: string): name is ContractField => Object.hasOwn(FIELDS, name);

/** The fields that quote a value, the plainest first. */
export const fieldsFor = (value: ContractValue): ContractField[] =>
  CONTRACT_FIELDS.filter((field) => FIELDS[field][0] === value);

export const wordsOf = (field: ContractField, values: ContractValues): string =>
  FIELDS[field][1](values);

export const quotes = (text: string, value: ContractValue): boolean =>
  Array.from(text.matchAll(PLACEHOLDER)).some(
    ([, name = '']) => isField(name) && FIELDS[name][0] === value,
  );

export function termsFieldProblemIn(text: string): string | undefined {
  const stray = strayFieldIn(text, CONTRACT_FIELDS);
  return (
    stray &&
    `${stray} is not a field. The fields are ${CONTRACT_FIELDS.map(placeholderOf).join(', ')}`
  );
}

const WITH_ARTICLE = new RegExp(`(?:\\b([Aa])n? )?${PLACEHOLDER.source}`, 'g');
const STARTS_WITH_VOWEL = /^(8|1[18]\b|e)/;

/** Anything else in braces stays. "A" becomes "An" where it must, and a sentence gets its capital. */
export const fillContract = (text: string, values: ContractValues): string =>
  text.replace(WITH_ARTICLE, (whole, article: string | undefined, name: string, at: number) => {
    if (!isField(name)) return whole;
    const words = wordsOf(name, values);
    if (article) return `${article}${STARTS_WITH_VOWEL.test(words) ? 'n' : ''} ${words}`;
    const startsSentence = at === 0 || /([.!?] |\n)$/.test(text.slice(Math.max(at - 2, 0), at));
    return startsSentence ? upperFirst(words) : words;
  });

export const fillClauses = (clauses: Clause[], values: ContractValues): Clause[] =>
  clauses.map(({ heading, text }) => ({
    heading: fillContract(heading, values),
    text: fillContract(text, values),
  }));
