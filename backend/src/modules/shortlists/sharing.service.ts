import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { SHORTLIST_MAILS } from '../../core/mail/wording/hiring-mails.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { count, firstNameOf } from '../../shared/text.js';
import { ContactsService } from '../clients/contacts/contacts.service.js';
import { PortalLinksService } from '../clients/contacts/portal-links.service.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import { lockRole } from '../jobs/role-locks.js';
import { assertUnfilled } from '../jobs/role-rules.js';
import { lockShortlisted } from './match-locks.js';
import type { ShareDto, SharedDto } from './match.dto.js';
import { asShared, Match } from './match.entity.js';

export const NOBODY_TO_TELL =
  'None of this client’s contacts can sign in to the portal. Restore one’s access, or make the client active.';
export const CLOSED = 'A closed role is not shown in the portal. Make it active first.';

/** It names no candidate: they are for those who sign in. */
const SHORTLIST_MAIL: MailTemplate<
  Record<'url' | 'greeting' | 'people' | 'title', string> &
    Pick<ShareDto, 'message'> & { isFirst: boolean }
> = { name: 'shortlist', wording: ({ isFirst }) => SHORTLIST_MAILS[isFirst ? 'ready' : 'grown'] };

@Injectable()
export class SharingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly contacts: ContactsService,
    private readonly links: PortalLinksService,
    private readonly mail: MailService,
  ) {}

  /** Shows the client all on the shortlist whom they have yet to see, and who are not rejected. */
  share(
    jobRoleId: number,
    { message = null, matchIds }: ShareDto,
    by: Actor,
    db = this.db,
  ): Promise<SharedDto> {
    return inTransaction(db, async (tx) => {
      const role = await lockRole(tx, jobRoleId);
      if (role.status === 'closed') throw new ConflictException(CLOSED);
      assertUnfilled(role);
      await lockShortlisted(tx, [jobRoleId]);
      const contacts = await this.contacts.admitted({ clientCompanyId: role.clientCompanyId }, tx);
      if (contacts.length === 0) throw new ConflictException(NOBODY_TO_TELL);
      const matches = await withPair(tx, Match)
        .where({
          jobRoleId,
          sharedAt: IsNull(),
          status: Not('reject'),
          ...(matchIds && { id: In(matchIds) }),
        })
        .getMany();
      const shared: SharedDto = { count: matches.length, links: [] };
      if (matches.length === 0) return shared;

      const now = this.clock.now();
      for (const match of matches) {
        await saveChanges(tx, match, asShared(match, now), now);

        await this.events.publish(tx, {
          type: 'shortlist.shared',
          subject: pairSubject(match),
          actor: by,
          data: { match },
        });
      }
      const isFirst = role.progress.shared === 0;
      const values = {
        isFirst,
        people: count(matches.length, isFirst ? 'candidate' : 'more candidate'),
        title: role.title,
        message,
      };
      for (const contact of contacts) {
        const greeting = `Hi ${firstNameOf(contact.fullName)},`;
        const url = await this.links.send(
          tx,
          contact,
          SHORTLIST_MAIL,
          { ...values, greeting },
          { about: roleSubject(role), by },
        );
        shared.links.push({ email: contact.email, url, delivery: await this.mail.delivery(tx) });
      }
      return shared;
    });
  }
}
