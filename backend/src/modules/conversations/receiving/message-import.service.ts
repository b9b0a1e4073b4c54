import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { assertCan } from '../../../core/access/requires.js';
import { permissionOfTopic } from '../../../core/access/topic-permissions.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import type { About } from '../../../shared/about.js';
import { findAddressee } from '../../addressees/addressee.js';
import { Conversation } from '../conversation.entity.js';
import { AgencyAddresses } from '../known-addresses.js';
import { isSameRecord } from '../message-link.entity.js';
import { lockRecords, MessageStore } from '../message-store.js';
import type { ImportedMessageDto } from '../message.dto.js';
import { linksOfMessages } from '../threads.js';
import { filingFor } from '../writing/message-sender.js';
import type { Origin } from './filing.js';
import { UnreadableMessage } from './heading.js';
import { AWAITED_FOR, MessageReceiver, type Received } from './message-receiver.js';
import { type Incoming, readMessage } from './read-message.js';

/** The start of Outlook's own format. */
const MSG_FILE = Buffer.from('d0cf11e0', 'hex');
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

const ALSO_HERE = 'Firstday already had this email. It is now on this record too.';

const refusal = (file: string) => new FieldErrors({ file });

function noticeOf({ outcome }: Received, { report }: Incoming) {
  if (outcome === 'stored') return 'The email was added.';
  if (outcome === 'known') return 'Firstday already has this email.';
  if (outcome === 'bounced') return 'This is a bounce. The message and the address are marked.';
  if (!report) throw refusal('This email is between staff, and Firstday stores none of those');
  return report.failures.length > 0
    ? 'This is a bounce of an email that Firstday does not hold, so nothing was changed.'
    : 'This delivery report does not say that the email failed, so nothing was changed.';
}

/** Takes an email that staff have saved as a file. */
@Injectable()
export class MessageImportService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly addresses: AgencyAddresses,
    private readonly receiver: MessageReceiver,
    private readonly store: MessageStore,
  ) {}

  async import(
    file: Buffer,
    about: About | undefined,
    staff: StaffActor,
  ): Promise<ImportedMessageDto> {
    const incoming = await this.read(file);
    return inTransaction(this.db, async (tx) => {
      const origin: Origin = {
        own: await this.addresses.all(tx),
        keepsStrangers: ['in', 'out'],
        about: about && filingFor(await findAddressee(tx, about, staff)),
        arrivedAt: this.clock.now(),
        isPast: (incoming.heading.date ?? Infinity) < this.clock.in(-AWAITED_FOR),
        isFile: true,
      };
      const received = await this.receiver.receive(tx, incoming, origin);
      const { id = null, conversationId = null } = received.message ?? {};
      if (conversationId) {
        const { topic } = await tx.findOneByOrFail(Conversation, { id: conversationId });
        assertCan(staff, permissionOfTopic(topic));
      }
      const isAdded =
        received.outcome === 'known' &&
        received.message &&
        origin.about &&
        (await this.addTo(tx, received.message, origin.about));
      return {
        id,
        conversationId,
        outcome: received.outcome,
        message: isAdded ? ALSO_HERE : noticeOf(received, incoming),
      };
    });
  }

  private async addTo(
    tx: EntityManager,
    { id, conversationId }: NonNullable<Received['message']>,
    { topic, links }: NonNullable<Origin['about']>,
  ) {
    const held = await linksOfMessages(tx, [id]);
    const missing = links.filter((one) => !held.some((two) => isSameRecord(one, two)));
    await lockRecords(tx, missing);
    await this.store.link(tx, id, missing);
    await tx.update(Conversation, { id: conversationId, topic: IsNull() }, { topic });
    return missing.length > 0;
  }

  private async read(file: Buffer) {
    if (file.length === 0) throw refusal('This file is empty');
    if (file.indexOf(MSG_FILE) === 0)
      throw refusal('This is not an .eml file. From Outlook on the web, download the email as EML');
    const source = file.subarray(file.indexOf(BYTE_ORDER_MARK) === 0 ? BYTE_ORDER_MARK.length : 0);
    return readMessage(source, this.config.publicUrl).catch((error: unknown) => {
      if (!(error instanceof UnreadableMessage)) throw error;
      throw refusal(`This file is not a saved email (.eml). ${error.message}`);
    });
  }
}
