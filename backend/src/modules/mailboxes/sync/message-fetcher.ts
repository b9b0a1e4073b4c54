import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { FetchMessageObject, ImapFlow } from 'imapflow';
import { EntityManager } from 'typeorm';
import { Mailbox } from '../../../core/mailboxes/mailbox.entity.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { databaseErrorOf } from '../../../platform/database/violations.js';
import { LIMITS } from '../../../shared/limits.js';
import type { Origin } from '../../conversations/receiving/filing.js';
import {
  DELIVERY_HEADERS,
  type Heading,
  keyOf,
  UnreadableMessage,
} from '../../conversations/receiving/heading.js';
import { MessageReceiver } from '../../conversations/receiving/message-receiver.js';
import {
  type Incoming,
  readHeading,
  readMessage,
  unread,
} from '../../conversations/receiving/read-message.js';
import { roleAppliedTo } from '../../sources/role-mail/role-address.js';
import { RoleMailService } from '../../sources/role-mail/role-mail.service.js';

export type Source = Omit<Origin, 'arrivedAt'> & { imap: ImapFlow; mailboxId: number };

const LARGEST = LIMITS.messageMegabytes * 1_000_000;
const PIECE = 500_000;
const REFUSED = 'The mail server could not read it';
const TOO_LARGE = `It is larger than ${LIMITS.messageMegabytes} MB`;

/** All that `headingOf` reads. */
const HEADERS = `from to cc bcc reply-to subject date message-id in-reply-to references content-type
  auto-submitted precedence x-autoreply x-autorespond x-failed-recipients x-firstday-id`
  .split(/\s+/)
  .concat(DELIVERY_HEADERS);

const isDraft = ({ flags, labels }: FetchMessageObject) =>
  Boolean(flags?.has('\\Draft') || labels?.has('\\Draft'));

/** A value that PostgreSQL will never take, however often it is tried. */
const isBadData = (error: unknown) => /^(22|54)/.test(databaseErrorOf(error).code ?? '');

/** The server has refused this one message, and may well give the next. */
function isRefusedForGood(imap: ImapFlow, error: unknown) {
  const { responseStatus, serverResponseCode, responseText } = error as Record<string, unknown>;
  const passing = /unavailable|limit|inuse|throttl|temporar|try again/i;
  const reason = `${String(serverResponseCode)} ${String(responseText)}`;
  return imap.usable && responseStatus === 'NO' && !passing.test(reason);
}

/** Some servers only estimate a message's size. */
async function* withinLimit(pieces: AsyncIterable<Buffer>) {
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    if (size > LARGEST) throw new UnreadableMessage(TOO_LARGE);
    yield piece;
  }
}

/** Reads a message's headers, and downloads it only if it is to be stored. */
@Injectable()
export class MessageFetcher {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly receiver: MessageReceiver,
    private readonly roleMail: RoleMailService,
  ) {}

  async headersOf(imap: ImapFlow, uids: number[]): Promise<FetchMessageObject[]> {
    const query = { headers: HEADERS, size: true, internalDate: true, flags: true, labels: true };
    try {
      const found = await imap.fetchAll(uids.join(), query, { uid: true });
      // A server may add news of other messages' flags.
      return found
        .filter(({ uid, headers }) => headers && uids.includes(uid))
        .sort((a, b) => a.uid - b.uid);
    } catch (error) {
      if (!isRefusedForGood(imap, error)) throw error;
      if (uids.length === 1) return uids.map((uid) => ({ uid, seq: 0 }));
      // One damaged message fails the whole command.
      const each: FetchMessageObject[] = [];
      for (const uid of uids) each.push(...(await this.headersOf(imap, [uid])));
      if (each.length > 2 && !each.some(({ headers }) => headers)) throw error;
      return each;
    }
  }

  async take(message: FetchMessageObject, { imap, mailboxId, ...source }: Source): Promise<void> {
    if (isDraft(message)) return;
    const [now, arrived] = [this.clock.now(), new Date(message.internalDate ?? NaN)];
    const origin = { ...source, arrivedAt: arrived < now ? arrived : now };
    let heading: Heading | undefined;
    try {
      if (!message.headers) throw new UnreadableMessage(REFUSED);
      heading = await readHeading(message.headers);
      if (!(await this.wants(heading, origin))) return;
      if ((message.size ?? 0) > LARGEST) throw new UnreadableMessage(TOO_LARGE);
      const incoming = await this.download(imap, message.uid).catch((error: unknown) => {
        throw isRefusedForGood(imap, error) ? new UnreadableMessage(REFUSED) : error;
      });
      // It was deleted or moved meanwhile.
      if (!incoming) return;
      await this.receive(this.db, incoming, origin);
    } catch (error) {
      if (!(error instanceof UnreadableMessage) && !isBadData(error)) throw error;
      const reason =
        error instanceof UnreadableMessage
          ? error.message
          : 'It holds something that cannot be stored';
      await this.passOver(mailboxId, heading, reason, origin);
    }
  }

  private async wants(heading: Heading, origin: Origin) {
    return roleAppliedTo(heading, origin) === undefined
      ? this.receiver.wants(heading, origin)
      : !(await this.receiver.copyOf(this.db, heading, keyOf(heading), origin));
  }

  private receive(db: EntityManager, incoming: Incoming, origin: Origin) {
    const roleId = roleAppliedTo(incoming.heading, origin);
    return roleId === undefined
      ? inTransaction(db, (tx) => this.receiver.receive(tx, incoming, origin))
      : this.roleMail.receive(db, incoming, origin, roleId);
  }

  /** In pieces, so that a large message is never in memory beside what it decodes to. */
  private async download(imap: ImapFlow, uid: number) {
    const options = { uid: true, chunkSize: PIECE };
    const { content } = await imap.download(String(uid), undefined, options);
    // With the connection gone, the library may return nothing instead of throwing.
    if (!imap.usable) throw new Error('The connection was lost');
    if (!content) return undefined;
    const source = Readable.from(withinLimit(content), { objectMode: false });
    return readMessage(source, this.config.publicUrl).finally(() => source.destroy());
  }

  /** Its record gets its heading and the reason, and its mailbox counts it. */
  private passOver(id: number, heading: Heading | undefined, reason: string, origin: Origin) {
    return inTransaction(this.db, async (tx) => {
      const stub =
        heading &&
        unread(heading, `${reason}, so it was not stored. Open it in your mail program.`);
      if (stub && (await this.receive(tx, stub, origin)).outcome === 'known') return;
      await tx.update(Mailbox, id, { skipped: () => 'skipped + 1', lastSkipped: reason });
    });
  }
}
