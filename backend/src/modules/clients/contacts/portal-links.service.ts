import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { type Actor, staffIdOf, SYSTEM } from '../../../core/access/actor.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { PORTAL_LINK } from '../../../core/mail/wording/hiring-mails.js';
import type { LabelledSubject } from '../../../core/records/subject.js';
import { OneTimeToken } from '../../../core/tokens/one-time-token.entity.js';
import { TokensService } from '../../../core/tokens/tokens.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { lockRow } from '../../../platform/database/editing.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { DAY, HOUR, MINUTE } from '../../../shared/dates.js';
import { Client } from '../client.entity.js';
import type { PortalLinkDto } from './contact.dto.js';
import { type Contact, ContactsService, contactSubject } from './contacts.service.js';

export const NO_ACCESS = 'Their access is withdrawn, or the client is inactive';

const PATH = '/portal';
const STAFF_LINK_LIFE = 7 * DAY;
const ASKED_LINK_LIFE = HOUR;
const MOST_UNUSED = 3;

const LINK_MAIL: MailTemplate<{ url: string; companyName: string; life: string }> = {
  name: 'portal-link',
  wording: () => PORTAL_LINK,
};

interface Sending {
  about: LabelledSubject;
  by: Actor;
  life?: number;
}

/** Makes and mails the one-time links that open the portal. */
@Injectable()
export class PortalLinksService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly contacts: ContactsService,
    private readonly mail: MailService,
    private readonly tokens: TokensService,
  ) {}

  /** Returns the link, which can be had only now. */
  async send<Values extends { url: string }>(
    tx: EntityManager,
    { clientCompanyId, email }: Contact,
    template: MailTemplate<Values>,
    values: Omit<NoInfer<Values>, 'url'>,
    { life = STAFF_LINK_LIFE, ...envelope }: Sending,
  ): Promise<string> {
    const issuedBy = staffIdOf(envelope.by);
    const grant = { purpose: 'portal', clientCompanyId, email, issuedBy } as const;
    const { token, secret } = await this.tokens.issue(tx, grant, life);
    await this.mail.queueLink(
      tx,
      template,
      { ...envelope, to: email, tokenId: token.id, path: PATH },
      values,
    );
    return `${this.config.publicUrl}${PATH}?token=${secret}`;
  }

  invite(clientCompanyId: number, email: string, by: Actor): Promise<PortalLinkDto> {
    return inTransaction(this.db, async (tx) => {
      await lockRow(tx, Client, clientCompanyId, 'client');
      const contact = await this.contacts.get({ clientCompanyId, email }, tx);
      if (!contact.maySignIn) throw new FieldErrors({ email: NO_ACCESS }, 409);
      const values = { companyName: contact.companyName, life: '7 days' };
      const url = await this.send(tx, contact, LINK_MAIL, values, {
        about: contactSubject(contact),
        by,
      });
      return { url, delivery: await this.mail.delivery(tx) };
    });
  }

  /** One for each client whose contact they are. Earlier links stay good, so a stranger cancels none. */
  sendOnRequest(email: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'portalLinks');
      for (const contact of await this.contacts.admitted({ email }, tx)) {
        if (await this.hasEnough(tx, contact)) continue;
        const values = { companyName: contact.companyName, life: 'an hour' };
        const sending = { about: contactSubject(contact), by: SYSTEM, life: ASKED_LINK_LIFE };
        await this.send(tx, contact, LINK_MAIL, values, sending);
      }
    });
  }

  /** So that the form cannot be used to flood an address. */
  private async hasEnough(tx: EntityManager, { clientCompanyId, email }: Contact) {
    const unused = await tx.findBy(
      OneTimeToken,
      this.tokens.alive({ clientCompanyId, email, createdAt: MoreThan(this.clock.in(-HOUR)) }),
    );
    return (
      unused.length >= MOST_UNUSED ||
      unused.some(({ createdAt }) => createdAt > this.clock.in(-MINUTE))
    );
  }
}
