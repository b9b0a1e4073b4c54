/** Decides whether a received message is stored, and under which records. */
import type { EntityManager } from 'typeorm';
import type { SubjectType } from '../../../core/records/subject.js';
import { DAY } from '../../../shared/dates.js';
import {
  type Holder,
  holdersOf,
  narrowed,
  type OwnAddresses,
  topicOf,
} from '../known-addresses.js';
import { distinctLinks, isSameRecord, type Link } from '../message-link.entity.js';
import type { Filing } from '../message-store.js';
import { addressesOn, type Direction } from '../message.entity.js';
import {
  findAutomatic,
  findBySubject,
  findInThread,
  followsForward,
  linksOfMessages,
} from '../threads.js';
import type { Heading } from './heading.js';

/** Where a message was found. */
export interface Origin {
  own: OwnAddresses;
  /** Whose mailbox it is in. */
  staffId?: number | null;
  isInSent?: boolean;
  /** The directions in which mail with nobody on record is kept. */
  keepsStrangers: Direction[];
  /** The record that it was dropped on. */
  about?: { topic: SubjectType; links: Link[] };
  arrivedAt: Date;
  /** It is not news: it was there before its mailbox was connected, or is old and was moved or dropped in. */
  isPast: boolean;
  /** Staff dropped it in, so it is stored even if it was once deleted. */
  isFile?: boolean;
}

export interface Placed extends Filing {
  direction: Direction;
  sentAt: Date;
  /** The records that its sender, or for mail out its recipients, belong to. */
  parties: Link[];
  /** It is from someone whom the agency deals with, or was sent to the agency itself. */
  isForAgency: boolean;
}

export const isFromUs = ({ fromAddress }: Heading, { isInSent, own }: Origin): boolean =>
  isInSent === true || own.has(fromAddress);

export const outsidersOn = (heading: Heading, own: OwnAddresses): string[] =>
  [...addressesOn(heading), ...heading.bccAddresses].filter((address) => !own.has(address));

/** The sender's clock may be wrong, and mail that was held up is new when it arrives. */
function timeOf({ date }: Heading, { arrivedAt, isPast, isFile }: Origin, direction: Direction) {
  if (!date || date > arrivedAt) return arrivedAt;
  const isNew = direction === 'in' && !isPast && !isFile;
  return isNew && arrivedAt.getTime() - date.getTime() < DAY ? arrivedAt : date;
}

/** The stored message that it continues, or else the automatic mail that it answers. */
async function threadOf(
  tx: EntityManager,
  message: Heading & { direction: Direction; createdAt: Date; addresses: string[] },
  holders: Holder[],
  own: OwnAddresses,
) {
  const { threadIds, messageId, direction, addresses } = message;
  const found = (await findInThread(tx, threadIds)) ?? (await findBySubject(tx, message, holders));
  if (found && addressesOn(found).some((one) => addresses.includes(one))) return { earlier: found };
  // Staff have forwarded it to someone new, and that is another conversation.
  if (direction === 'out' || threadIds.length === 0) return {};
  if (holders.length === 0 && (await followsForward(tx, threadIds))) return {};
  if (found?.isParent) {
    // Those who were all in Bcc each answer on their own.
    if (holders.length > 0 && addressesOn(found).every((one) => own.has(one))) return {};
    const isDirect = found.messageId === threadIds.findLast((id) => id !== messageId);
    if (isDirect || found.direction === 'out' || holders.length > 0) return { earlier: found };
  }
  return { automatic: await findAutomatic(tx, threadIds) };
}

export async function placeOf(
  tx: EntityManager,
  heading: Heading,
  origin: Origin,
): Promise<Placed | undefined> {
  const { own, about } = origin;
  const direction: Direction = isFromUs(heading, origin) ? 'out' : 'in';
  const outsiders = outsidersOn(heading, own).filter(
    (address) => direction === 'in' || address !== heading.fromAddress,
  );
  if (outsiders.length === 0) return undefined;
  const holders = await holdersOf(tx, outsiders);
  const parties = holders.filter(
    ({ address }) => direction === 'out' || address === heading.fromAddress,
  );
  const dated = timeOf(heading, origin, direction);
  const message = { ...heading, direction, createdAt: dated, addresses: outsiders };
  const { earlier, automatic } = await threadOf(tx, message, holders, own);
  const inherited = earlier
    ? // One person's answer to a message to many is not filed under the others.
      (await linksOfMessages(tx, [earlier.id])).filter(
        (link) =>
          !link.isByAddress ||
          parties.length === 0 ||
          holders.some((one) => isSameRecord(one, link)),
      )
    : (automatic?.links ?? []);

  const links = distinctLinks([...(about?.links ?? []), ...inherited, ...holders]);
  const isStrangerKept = origin.keepsStrangers.includes(direction);
  if (links.length === 0 && !earlier && !isStrangerKept) return undefined;
  const follows = earlier?.isParent ? earlier.createdAt.getTime() + 1 : 0;
  return {
    conversationId: earlier?.conversationId,
    topic: narrowed(earlier?.topic ?? automatic?.topic ?? about?.topic ?? topicOf(links), holders),
    links,
    assignees: [
      own.get(heading.fromAddress),
      origin.staffId,
      automatic?.writerId,
      ...holders.map(({ ownerId }) => ownerId),
    ],
    direction,
    sentAt: new Date(Math.max(dated.getTime(), follows)),
    parties: direction === 'out' ? parties : distinctLinks([...parties, ...inherited]),
    isForAgency: parties.length > 0 || Boolean(earlier ?? automatic) || isStrangerKept,
  };
}
