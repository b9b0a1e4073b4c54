import { fieldWords } from '../../shared/field-labels.js';
import { sentenceCase } from '../../shared/text.js';

const and = new Intl.ListFormat('en-AU');

/** `['phone', 'defaultFeeCents']` as `phone and default fee`. */
export const listFields = (fields: string[]): string => and.format(fields.map(fieldWords));

export const describeStatusChange = (from: string, to: string): string =>
  `Changed the status from ${sentenceCase(from)} to ${sentenceCase(to)}`;

/** Facts for a history entry or a mail, leaving out those with no value. */
export const labelled = (values: Record<string, string | null | undefined>) =>
  Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));
