/** Job boards, web forms and groups send a person's message from an address of their own. */
import { LIMITS } from '../../../shared/limits.js';
import { type Origin, outsidersOn } from './filing.js';
import { type Heading, oneLine } from './heading.js';

const NOBODY = /(^|[._-])(no|do[._-]?not)[._-]?reply[^@]*@/;
const VIA = / via .*/;

export const isNoReply = (address: string): boolean => NOBODY.test(address);

export const withoutRelay = (name: string): string => name.replace(VIA, '');

/** As from the person in its Reply-To. Their name says what it came through, as anyone can set that. */
export function fromPerson(heading: Heading, { own, isInSent }: Origin): Heading {
  const { fromAddress, replyTo } = heading;
  if (!replyTo || replyTo === fromAddress || own.has(replyTo) || isInSent) return heading;
  const fromName = heading.fromName ?? '';
  const isRelayed =
    VIA.test(fromName) ||
    (own.has(fromAddress)
      ? own.get(fromAddress) === null && outsidersOn(heading, own).length === 0
      : isNoReply(fromAddress));
  if (!isRelayed) return heading;
  const given = VIA.test(fromName) ? withoutRelay(fromName).replace(/^'(.*)'$/, '$1') : replyTo;
  const name = `${oneLine(heading.replyToName || given, 80)} via ${fromAddress.replace(/.*@/, '')}`;
  return { ...heading, fromAddress: replyTo, fromName: oneLine(name, LIMITS.shortText) };
}
