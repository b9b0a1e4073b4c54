import { ForbiddenException, Injectable } from '@nestjs/common';
import type { CookieOptions, Request, Response } from 'express';
import { EntityManager, LessThan, MoreThan } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { newSecret, TokensService } from '../../core/tokens/tokens.service.js';
import { PortalSession } from '../../modules/clients/contacts/contact.entities.js';
import {
  type Contact,
  contactActor,
  ContactsService,
  contactSubject,
} from '../../modules/clients/contacts/contacts.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import { DAY } from '../../shared/dates.js';

export const DEAD_LINK = 'This link has been used or has expired. Ask for a new one.';

const LIFETIME = 7 * DAY;

/** Apart from staff's sessions, so that neither kind of cookie can ever pass for the other. */
@Injectable()
export class PortalSessionsService {
  private readonly cookieName: string;
  private readonly cookie: CookieOptions;

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly contacts: ContactsService,
    private readonly tokens: TokensService,
    { isHttps, publicUrl }: Config,
  ) {
    // Cookies ignore ports, so each instance has its own name and two can share a host.
    this.cookieName = `${isHttps ? '__Host-' : ''}firstday-portal-${sha256(publicUrl).slice(0, 8)}`;
    this.cookie = { httpOnly: true, sameSite: 'lax', secure: isHttps };
  }

  async contactOf(request: Request): Promise<Contact | undefined> {
    const which = { secretHash: this.hashIn(request), expiresAt: MoreThan(this.clock.now()) };
    const session = await this.db
      .createQueryBuilder(PortalSession, 'row')
      .where(which)
      .andWhere('NOT EXISTS (SELECT FROM one_time_tokens WHERE id = row.link_id AND is_revoked)')
      .getOne();
    return session ? (await this.contacts.admitted(session))[0] : undefined;
  }

  async start(linkSecret: string, request: Request, response: Response): Promise<void> {
    const { id, clientCompanyId, email } = (await this.tokens.find(linkSecret, ['portal'])) ?? {};
    if (!clientCompanyId || !email) throw new ForbiddenException(DEAD_LINK);
    const [key, secret, now] = [{ clientCompanyId, email }, newSecret(), this.clock.now()];
    await inTransaction(this.db, async (tx) => {
      const [contact] = (await this.tokens.spend(tx, { id }))
        ? await this.contacts.admitted(key, tx)
        : [];
      if (!contact) throw new ForbiddenException(DEAD_LINK);
      await tx.delete(PortalSession, { expiresAt: LessThan(now) });
      await tx.delete(PortalSession, { secretHash: this.hashIn(request) });
      const times = { createdAt: now, expiresAt: this.clock.in(LIFETIME) };
      await tx.insert(PortalSession, { ...key, ...times, linkId: id, secretHash: sha256(secret) });
      await this.contacts.note(tx, key, { signedInAt: now });
      await this.events.publish(tx, {
        type: 'portal.signed_in',
        subject: contactSubject(contact),
        actor: contactActor(contact),
      });
    });
    response.cookie(this.cookieName, secret, { ...this.cookie, maxAge: LIFETIME });
  }

  async end(request: Request, response: Response): Promise<void> {
    await this.db.delete(PortalSession, { secretHash: this.hashIn(request) });
    response.clearCookie(this.cookieName, this.cookie);
  }

  private hashIn({ headers }: Request) {
    return sha256(
      new RegExp(`(?:^|; )${this.cookieName}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1] ?? '',
    );
  }
}
