import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { cleanEmailOf, spellingsOf } from '../../../core/records/old-spellings.js';
import { TokensService } from '../../../core/tokens/tokens.service.js';
import { Clock } from '../../../platform/clock.js';
import { lockRow } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { Client } from '../client.entity.js';
import { clientSubject } from '../clients.service.js';
import type { AddContactDto, ContactAccessDto, PortalContactDto } from './contact.dto.js';
import { PortalContact, PortalSession } from './contact.entities.js';

export type Contact = PortalContactDto;
export type ContactKey = Pick<Contact, 'clientCompanyId' | 'email'>;

export const contactActor = ({ fullName }: Contact): Actor => ({ type: 'client', name: fullName });

export const contactSubject = ({ clientCompanyId, companyName }: Contact) =>
  clientSubject({ id: clientCompanyId, companyName });

/** A client's contacts are its main one, the leads attached to it, and any that staff added. */
@Injectable()
export class ContactsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly tokens: TokensService,
  ) {}

  /** Worked out each time, so that someone who is no longer a contact loses the portal at once. */
  async find({ clientCompanyId, email }: Partial<ContactKey>, tx = this.db): Promise<Contact[]> {
    return tx.query(
      `SELECT person.client_company_id AS "clientCompanyId", client.company_name AS "companyName",
              person.full_name AS "fullName", person.email, own.signed_in_at AS "signedInAt",
              own.is_withdrawn IS TRUE AS "isWithdrawn",
              own.is_withdrawn IS NOT TRUE AND client.status <> 'inactive' AS "maySignIn"
       FROM (SELECT DISTINCT ON (1, 2) client_company_id, ${cleanEmailOf('email')} AS email, full_name, place FROM (
               SELECT id AS client_company_id, email, contact_name AS full_name, 1 AS place FROM client_companies
               UNION ALL SELECT client_company_id, email, full_name, 2 FROM leads
               UNION ALL SELECT client_company_id, email, full_name, 3 FROM portal_contacts) named
             WHERE email <> '' AND full_name IS NOT NULL
               AND ($1::integer IS NULL OR client_company_id = $1) AND ($2::text[] IS NULL OR email = ANY($2))
             ORDER BY 1, 2, place) person
       CROSS JOIN LATERAL (
         SELECT bool_or(is_withdrawn) AS is_withdrawn, max(signed_in_at) AS signed_in_at FROM portal_contacts noted
         WHERE noted.client_company_id = person.client_company_id AND ${cleanEmailOf('noted.email')} = person.email) own
       JOIN client_companies client ON client.id = person.client_company_id
       ORDER BY person.place, person.full_name`,
      [clientCompanyId, email === undefined ? null : await spellingsOf(tx, email)],
    );
  }

  async admitted(which: Partial<ContactKey>, tx = this.db): Promise<Contact[]> {
    return (await this.find(which, tx)).filter(({ maySignIn }) => maySignIn);
  }

  async get(key: ContactKey, tx: EntityManager): Promise<Contact> {
    const [contact] = await this.find(key, tx);
    if (!contact) throw new FieldErrors({ email: 'That is not one of this client’s contacts' });
    return contact;
  }

  add(clientCompanyId: number, { email, fullName }: AddContactDto, actor: Actor): Promise<Contact> {
    return inTransaction(this.db, async (tx) => {
      const client = await lockRow(tx, Client, clientCompanyId, 'client');
      const key = { clientCompanyId, email };
      if ((await this.find(key, tx)).length === 0) {
        await this.note(tx, key, { fullName, isWithdrawn: false });

        await this.events.publish(tx, {
          type: 'client.contact_added',
          subject: clientSubject(client),
          actor,
          data: { fullName, email },
        });
      }
      return this.get(key, tx);
    });
  }

  /** Withdrawing ends their sessions and links for good, so restoring access revives neither. */
  setAccess(clientCompanyId: number, { email, isWithdrawn }: ContactAccessDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const client = await lockRow(tx, Client, clientCompanyId, 'client');
      const key = { clientCompanyId, email };
      const contact = await this.get(key, tx);
      if (contact.isWithdrawn === isWithdrawn) return contact;
      await this.note(tx, key, { isWithdrawn });
      const theirs = { clientCompanyId, email: In(await spellingsOf(tx, email)) };
      await tx.update(PortalContact, theirs, { isWithdrawn });
      await this.tokens.spend(tx, theirs);
      await tx.delete(PortalSession, theirs);

      await this.events.publish(tx, {
        type: 'client.access_changed',
        subject: clientSubject(client),
        actor,
        data: { ...key, fullName: contact.fullName, isWithdrawn },
      });
      return this.get(key, tx);
    });
  }

  async note(tx: EntityManager, key: ContactKey, values: Partial<PortalContact>): Promise<void> {
    const row = { ...key, ...values, createdAt: this.clock.now() };
    await tx.upsert(PortalContact, row, ['clientCompanyId', 'email']);
  }
}
