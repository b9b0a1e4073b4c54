import { Injectable } from '@nestjs/common';
import addressesIn from 'nodemailer/lib/addressparser';
import { type EntityManager, IsNull } from 'typeorm';
import { Config } from '../../platform/config/config.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { onceInTransaction } from '../../platform/database/remembered.js';
import { Mailbox } from '../mailboxes/mailbox.entity.js';
import { SettingsService } from '../settings/settings.service.js';
import { Staff } from '../staff/staff.entity.js';
import { type MailMessage, WRITTEN } from './mail-message.entity.js';

export type Routed = Pick<MailMessage, 'template' | 'sentBy'>;

export const AUTOMATIC: Routed = { template: '', sentBy: null };

/** The server of `SMTP_URL`, or a connected mailbox. */
export type Route = 'server' | Mailbox;

export interface Sender {
  from: { name: string; address: string };
  replyTo?: string;
}

const sendsAutomaticMail = onceInTransaction(async (tx) => {
  const sql = 'SELECT FROM mailboxes WHERE staff_id IS NULL AND sends_automatic_mail';
  return (await runPrepared(tx, sql)).length > 0;
});

/** Decides what a message leaves through, and whom it is from. */
@Injectable()
export class MailRoutes {
  constructor(
    private readonly config: Config,
    private readonly settings: SettingsService,
  ) {}

  /** Undefined if there is no way out. */
  async of(tx: EntityManager, { template, sentBy }: Routed): Promise<Route | undefined> {
    const server = this.config.smtp && 'server';
    if (template !== WRITTEN) {
      const shared = await this.shared(tx);
      return shared?.sendsAutomaticMail ? shared : server;
    }
    const own = sentBy === null ? null : await tx.findOneBy(Mailbox, { staffId: sentBy });
    return own ?? server ?? (await this.shared(tx)) ?? undefined;
  }

  /** With no way out, a message waits in the Outbox until staff release it. */
  async deliveryOf(tx: EntityManager, message = AUTOMATIC): Promise<'queued' | 'held'> {
    const ask = message.template === WRITTEN ? () => this.of(tx, message) : sendsAutomaticMail;
    return this.config.smtp || (await ask(tx)) ? 'queued' : 'held';
  }

  async senderOf(tx: EntityManager, message: Routed, route: Route = 'server'): Promise<Sender> {
    const { tradingName, email } = await this.settings.get('business', tx);
    const isWritten = message.template === WRITTEN;
    const writer =
      isWritten && message.sentBy && (await tx.findOneBy(Staff, { id: message.sentBy }));
    const name = writer && `${writer.firstName} ${writer.lastName}`.trim();
    if (route !== 'server' && route.staffId !== null)
      return { from: { name: name || tradingName, address: route.address } };

    const [given] = addressesIn(this.config.smtp?.from ?? email, { flatten: true });
    const agency = (route === 'server' && given?.name) || tradingName;
    const from = {
      name: name ? `${name} at ${agency}` : agency,
      address: route === 'server' ? (given?.address ?? email) : route.address,
    };
    if (route !== 'server') return { from };
    // An answer should come back to a mailbox that Firstday reads, or else to whoever wrote.
    const shared = isWritten ? await this.shared(tx) : null;
    return { from, replyTo: shared?.address ?? (writer ? writer.email : email) };
  }

  private shared(tx: EntityManager) {
    return tx.findOneBy(Mailbox, { staffId: IsNull() });
  }
}
