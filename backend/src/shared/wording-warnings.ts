/** What an owner is told when their own words no longer follow the contract's values. */
import { fieldsFor, quotes, wordsOf } from './contract-fields.js';
import {
  type Clause,
  CONTRACT_VALUES,
  type ContractValue,
  type ContractValues,
} from './contract-terms.js';
import { readValues } from './contract-wording.js';
import { fieldLabel, fieldWords } from './field-labels.js';
import { LANDING_FIELDS, type LandingCopy, type LandingName } from './landing-copy.js';
import { figuresIn, isSameValue, type StatedFigure } from './stated-figures.js';
import { placeholderOf } from './template-fields.js';

export interface WordingWarning<Place> {
  /** None when it is about the wording as a whole. */
  place?: Place;
  text: string;
}

const plainFieldOf = (value: ContractValue) => fieldsFor(value)[0] ?? 'paymentTime';
const settingOf = (value: ContractValue, values: ContractValues) =>
  wordsOf(plainFieldOf(value), values);
const agrees = ({ of, value }: StatedFigure, values: ContractValues) =>
  isSameValue(value, values[of]);

const conflict = (where: string, { of, words }: StatedFigure, values: ContractValues) =>
  `${where} says “${words}”, but your ${fieldWords(of)} is ${settingOf(of, values)}.`;

/** One for each value, at most: a conflict before a figure that is right for now. */
function warningsOf(
  where: string,
  figures: StatedFigure[],
  values: ContractValues,
  outcomeOf?: (value: ContractValue) => string,
) {
  return CONTRACT_VALUES.flatMap((value) => {
    const stated = figures.filter(({ of }) => of === value);
    const figure = stated.find((one) => !agrees(one, values)) ?? stated[0];
    if (!figure) return [];
    const isName = value === 'guaranteeDays' && /-day$/i.test(figure.words);
    const advice = `Write ${placeholderOf(isName ? 'guaranteeName' : plainFieldOf(value))} in its place.`;
    return agrees(figure, values)
      ? `${where} has “${figure.words}” typed in, which will not follow your ${fieldWords(value)}. ${advice}`
      : [conflict(where, figure, values), outcomeOf?.(value), advice].filter(Boolean).join(' ');
  });
}

const unused = (whose: string, value: ContractValue, values: ContractValues) => ({
  text: `${whose} your ${fieldWords(value)} of ${settingOf(value, values)}. Write ${placeholderOf(plainFieldOf(value))} where it belongs.`,
});

/** A warning's place is its clause's index. */
export function termsWarnings(clauses: Clause[], values: ContractValues): WordingWarning<number>[] {
  const read = readValues(clauses);
  const outcomeOf = (value: ContractValue) =>
    read[value] === undefined || isSameValue(read[value], values[value])
      ? 'Firstday will go by the setting, whatever the client reads.'
      : 'New proposals will go by the wording.';
  const figures = clauses.map(({ heading, text }) => [
    ...figuresIn(text, heading),
    ...figuresIn(heading),
  ]);
  const isUsed = (value: ContractValue) =>
    figures.flat().some(({ of }) => of === value) ||
    clauses.some(({ heading, text }) => quotes(heading, value) || quotes(text, value));
  return [
    ...CONTRACT_VALUES.filter((value) => !isUsed(value)).map((value) =>
      unused('The terms do not use', value, values),
    ),
    ...figures.flatMap((stated, place) =>
      warningsOf(`Term ${place + 1}`, stated, values, outcomeOf).map((text) => ({ place, text })),
    ),
  ];
}

export function landingWarnings(
  copy: LandingCopy,
  values: ContractValues,
): WordingWarning<LandingName>[] {
  const figures = LANDING_FIELDS.map(({ name, about }) => ({
    name,
    stated: figuresIn(copy[name], '', about),
  }));
  const isUsed = figures.some(
    ({ name, stated }) =>
      quotes(copy[name], 'guaranteeDays') || stated.some(({ of }) => of === 'guaranteeDays'),
  );
  return [
    ...(isUsed ? [] : [unused('The home page does not use', 'guaranteeDays', values)]),
    ...figures.flatMap(({ name, stated }) =>
      warningsOf(fieldLabel(name), stated, values).map((text) => ({ place: name, text })),
    ),
  ];
}

/** The site's headline figures take no placeholders, so only a conflict is worth a warning. */
export const headlineWarnings = (
  headlines: { value: string; label: string }[],
  values: ContractValues,
): string[] =>
  headlines
    .flatMap(({ value, label }) => figuresIn(`${value} ${label}`))
    .filter((figure) => !agrees(figure, values))
    .map((figure) => conflict('A headline figure', figure, values));
