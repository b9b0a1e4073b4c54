/** Finds where prose states a payment time, a guarantee's length or a proposal's validity. */
import { CONTRACT_LIMITS, type ContractValue, type ContractValues } from './contract-terms.js';
import { NUMBER_WORDS, numberIn } from './number-words.js';

export interface StatedFigure {
  of: ContractValue;
  /** As written, such as `fourteen (14) days`. */
  words: string;
  /** Where they start in the text. */
  at: number;
  isInBusinessDays: boolean;
  /** None if Settings could not hold it, as with a payment time in business days. */
  value?: ContractValues[ContractValue];
}

interface Period {
  amount: number;
  unit: string;
}

const NUMBER = `\\d{1,4}|${NUMBER_WORDS}`;
const PERIOD = new RegExp(
  `(?<![\\w.,$])(?:(?<amount>${NUMBER})(?: \\((?:${NUMBER})\\))?[- \\u00a0]?` +
    `(?:(?<kind>business|working|calendar)[- ])?(?<unit>hour|hr|day|week|month)s?` +
    `|a (?<one>week|fortnight|month)|(?<=\\bnet )(?<net>\\d{1,3}))\\b`,
  'gi',
);
const SENTENCE = /(?:[^.!?;\n]|\.(?=\d))+/g;

/** How much of a sentence is read on each side of a period. */
const CONTEXT = 200;

const PAYING =
  /\b(payable|due|paid|settled|(pay|settle)( us| it| (the|our|each|any|all)( tax)? (invoices?|fees?))?|payment( (is|must be|to be))?( (required|made|expected|received))?)( in full| strictly| to us| by [a-z ]{1,20}?)*,? (within|in|no later than|not later than)? ?$|\b(payment|our|trading|credit) terms?( are| is|:| of)?( strictly)?( net)? $|\bnet $/i;
const NOT_THE_INVOICE =
  /\b(not(?! later)|refund\w*|rebate|credit(?! terms| card)|discount|guarantee|interest|overdue|unpaid|deposit|retainer)\b/i;
/** So plain that nothing else in its sentence or heading casts doubt on it. */
const INVOICE_IS_PAYABLE = /\b(the|our|each) (tax )?(invoice|fee) is (payable|due) (within|in) $/i;
const NOT_REFUNDABLE = /\b(not |non-?)refundable/gi;
/** A payment time that runs from another day than the invoice's. */
const FROM_ANOTHER_DAY =
  /^,? ?(eom\b|before\b|prior\b|(of|from|after|following) (?!.{0,30}\b(issu|invoic|receipt|receiv|start|commenc|first day|its date|that da)))|^.{0,20}\b(end of|month.end)\b/i;

const LASTING =
  /\b(valid|open|stands|good|expires?|lapses?)( for acceptance)? ((for|after|in) )?(a period of )?$/i;
const AN_OFFER = /\b(proposal|quot(e|ation)|offer|validity)\b/i;

const NAMES_GUARANTEE = /^[’']?( (free|placement|replacement|hire|hiring|risk-free))* guarantee/i;
const GUARANTEE_RUNS =
  /\bguarantee( period)?(:| is| of| lasts| runs| covers| applies| is valid)?( for| during)?( the first| a period of)? $/i;
const LEAVING =
  /\b(leaves?|let go|resigns?|quits?|terminated|dismissed|work out|employment ends)\b(?!.*\b(tell|notify|let us know|claim|replace\w*|find|refund)\b).*\b(within|in|during|inside)( the| their)?( first)? $/i;

function subjectOf(before: string, after: string, heading: string): ContractValue | undefined {
  if (NAMES_GUARANTEE.test(after) || GUARANTEE_RUNS.test(before) || LEAVING.test(before))
    return 'guaranteeDays';
  if (LASTING.test(before) && AN_OFFER.test(`${heading} ${before}`) && !/guarantee/i.test(before))
    return 'proposalValidityDays';
  if (INVOICE_IS_PAYABLE.test(before)) return 'paymentTime';
  const isBare = /^\s*((with)?in )?$/i.test(before) && /^payment( terms)?$/i.test(heading);
  const isPayment =
    isBare || (PAYING.test(before) && !NOT_THE_INVOICE.test(before.replace(NOT_REFUNDABLE, '')));
  return isPayment && !/guarantee/i.test(heading) ? 'paymentTime' : undefined;
}

function periodOf({ amount, kind, unit, one, net }: Partial<Record<string, string>>): Period {
  const number = numberIn(amount ?? net ?? '1');
  const name = (unit ?? one ?? 'day').toLowerCase().replace('hr', 'hour');
  if (name === 'week') return { amount: number * 7, unit: 'day' };
  if (name === 'fortnight') return { amount: 14, unit: 'day' };
  return { amount: number, unit: /^[bw]/i.test(kind ?? '') ? `business ${name}` : name };
}

function valueOf(of: ContractValue, { amount, unit }: Period): StatedFigure['value'] {
  const upTo = (most: number, number = amount) =>
    Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
  if (of === 'proposalValidityDays')
    return unit === 'day' ? upTo(CONTRACT_LIMITS.validityDays) : undefined;
  if (of === 'guaranteeDays') {
    if (unit === 'business day') return upTo(CONTRACT_LIMITS.guaranteeDays);
    return unit === 'day' ? upTo(CONTRACT_LIMITS.guaranteeDays, (amount * 5) / 7) : undefined;
  }
  if (!upTo(CONTRACT_LIMITS.paymentAmount) || (unit !== 'hour' && unit !== 'day')) return undefined;
  return { amount, unit: `${unit}s` };
}

/** `heading` is that of the clause. With `about`, every period in the text is taken to be that value. */
export function figuresIn(text: string, heading = '', about?: ContractValue): StatedFigure[] {
  const figures: StatedFigure[] = [];
  for (const { 0: sentence, index: start } of text.matchAll(SENTENCE)) {
    let last: ContractValue | undefined;
    let lastAt = 0;
    for (const { 0: words, index, groups = {} } of sentence.matchAll(PERIOD)) {
      const before = sentence.slice(Math.max(index - CONTEXT, 0), index);
      const after = sentence.slice(index + words.length, index + CONTEXT);
      // One in brackets restates the last. So may a second time in a sentence about paying.
      const isStillPaying =
        last === 'paymentTime' && !NOT_THE_INVOICE.test(sentence.slice(lastAt, index));
      const follows = before.endsWith('(') || isStillPaying ? last : undefined;
      const of = about ?? subjectOf(before, after, heading) ?? follows;
      last = of;
      lastAt = index;
      if (!of) continue;
      const period = periodOf(groups);
      const isRange = /\d ?([-–]|to|or) ?$/.test(before);
      const isUnclear = isRange || (of === 'paymentTime' && FROM_ANOTHER_DAY.test(after));
      figures.push({
        of,
        words,
        at: start + index,
        isInBusinessDays: period.unit === 'business day',
        value: isUnclear ? undefined : valueOf(of, period),
      });
    }
  }
  return figures;
}

/** Whether two values of one kind are the same. */
export const isSameValue = (one: StatedFigure['value'], other: StatedFigure['value']): boolean =>
  typeof one === 'object' && typeof other === 'object'
    ? one.amount === other.amount && one.unit === other.unit
    : one === other;
