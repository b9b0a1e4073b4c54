import { isPlaceholder } from '../../platform/files/cells.js';
import { parseDate } from './dates.js';

const YES = /^(y|yes|t|true|1|-1|x|on|checked|[✓✔]|unsub.*|opt(ed)?[ _-]?out.*|do not .*)$/i;
const NO =
  /^(n|no|f|false|0|off|unchecked|subscribed?|opt(ed)?[ _-]?in.*|not (specified|set|unsub.*|opted.*)|never|active|allow(ed)?)$/i;

/** Mailing programs say it in a contact's status, with no column of its own. */
export const isOptedOutStatus = (cell: string): boolean =>
  /^(unsubscribed|opted[ _-]?out|do not (e-?mail|contact))$/i.test(cell.trim());

/** What a cell under a heading such as "Email opt out" says, or nothing if that is unclear. */
export function hasOptedOut(cell: string): boolean | undefined {
  const text = cell.trim();
  if (!text || NO.test(text) || isPlaceholder(text)) return false;
  // A date is when they did.
  return YES.test(text) || /^yes\b/i.test(text) || parseDate(text) ? true : undefined;
}
