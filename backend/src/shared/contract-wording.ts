/** Keeps the contract's values and its words in step. */
import { fieldsFor, fillContract, quotes, wordsOf } from './contract-fields.js';
import {
  type Clause,
  CONTRACT_VALUES,
  type ContractValue,
  type ContractValues,
  contractValuesIn,
  DEFAULT_CONTRACT,
} from './contract-terms.js';
import { figuresIn, isSameValue } from './stated-figures.js';
import { placeholderOf } from './template-fields.js';

/**
 * What the clauses say a value is, if they say one thing. A heading counts only where no text gives
 * a figure. A guarantee's business days outrank the calendar days that it is marketed by.
 */
function readValue(clauses: Clause[], value: ContractValue) {
  const stated = (part: keyof Clause) =>
    clauses.flatMap((one) => figuresIn(one[part], one.heading)).filter(({ of }) => of === value);
  const inText = stated('text');
  const exact = inText.filter((one) => value === 'guaranteeDays' && one.isInBusinessDays);
  const figures = [exact, inText, stated('heading')].find((list) => list.length > 0) ?? [];
  const [first] = figures;
  return figures.every((one) => isSameValue(one.value, first?.value)) ? first?.value : undefined;
}

/** The values that the clauses type out, without doubt, and do not quote by a placeholder. */
export const readValues = (clauses: Clause[]): Partial<ContractValues> =>
  Object.fromEntries(
    CONTRACT_VALUES.filter((value) => !clauses.some(({ text }) => quotes(text, value)))
      .map((value) => [value, readValue(clauses, value)] as const)
      .filter(([, read]) => read !== undefined),
  );

/** What a new version freezes. A client signs the words, so a figure typed in them outranks Settings. */
export const valuesToFreeze = (wording: Clause[], settings: ContractValues): ContractValues => ({
  ...contractValuesIn(settings),
  ...readValues(wording),
});

/** The values of a version. One from before they were frozen has only its words to go by. */
export const valuesOfVersion = (document: {
  terms: Clause[];
  values?: ContractValues;
}): ContractValues => document.values ?? { ...DEFAULT_CONTRACT, ...readValues(document.terms) };

/** Swaps typed figures for placeholders, wherever the text then reads just as it did. */
export function withPlaceholders(
  text: string,
  values: ContractValues,
  { heading = '', about }: { heading?: string; about?: ContractValue } = {},
): string {
  const filled = fillContract(text, values);
  // From the end, so that a swap does not move those still to come.
  return figuresIn(text, heading, about).reduceRight((current, { of, at, value }) => {
    if (!isSameValue(value, values[of])) return current;
    const swapped = fieldsFor(of)
      .map((field) => ({ field, length: wordsOf(field, values).length }))
      .sort((one, other) => other.length - one.length)
      .map(
        ({ field, length }) =>
          current.slice(0, at) + placeholderOf(field) + current.slice(at + length),
      )
      .find((one) => fillContract(one, values) === filled);
    return swapped ?? current;
  }, text);
}
