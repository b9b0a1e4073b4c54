import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Staff } from '../../../core/staff/staff.entity.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { OneTimeToken } from '../../../core/tokens/one-time-token.entity.js';
import { TokensService } from '../../../core/tokens/tokens.service.js';
import { Config } from '../../../platform/config/config.js';
import { assertFresh } from '../../../platform/database/editing.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import type { ListSpec } from '../../../platform/listing/list-spec.js';
import { findPage } from '../../../platform/listing/page.js';
import { REGISTER_PATH, REGISTRATION_LINK_LIFE } from '../accounts.service.js';
import type { NewInvitationDto, UpdateStaffDto } from './team.dto.js';

export const LAST_ACCOUNT = 'This is the last active account, so it cannot be deactivated.';
export const HAS_ACCOUNT = 'That address already has an account. If it is inactive, reactivate it';

export const INVITATION_LIST: ListSpec = {
  name: 'invitations',
  sort: ['email'],
  filters: {},
  search: { text: ['row.email'] },
};

const INVITATION_MAIL: MailTemplate<{ inviter: string; agencyName: string; url: string }> = {
  name: 'invitation',
  subject: ({ inviter, agencyName }) => `${inviter} has invited you to ${agencyName}`,
};

const purpose = 'invitation';

/** Who has an account. Changes take turns, so two people cannot each deactivate the other. */
@Injectable()
export class TeamService {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
    private readonly tokens: TokensService,
  ) {}

  invitations(query: ListQuery) {
    return findPage(
      this.db.createQueryBuilder(OneTimeToken, 'row').where(this.tokens.alive({ purpose })),
      query,
    );
  }

  /** Inviting an address again ends its earlier link. */
  invite(email: string, actor: StaffActor): Promise<NewInvitationDto> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (await tx.existsBy(Staff, { email })) throw new FieldErrors({ email: HAS_ACCOUNT }, 409);
      await this.end(tx, { purpose, email });
      const grant = { purpose, email, issuedBy: actor.id } as const;
      const { token, secret } = await this.tokens.issue(tx, grant, REGISTRATION_LINK_LIFE);
      await this.mail.queueLink(
        tx,
        INVITATION_MAIL,
        { to: email, by: actor, tokenId: token.id, path: REGISTER_PATH },
        { inviter: actor.name, agencyName: (await this.settings.get('business', tx)).tradingName },
      );
      await this.events.publish(tx, { type: 'staff.invited', actor, data: { email } });
      const url = `${this.config.publicUrl}${REGISTER_PATH}?token=${secret}`;
      return { ...token, url, delivery: this.mail.delivery };
    });
  }

  withdraw(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const [invitation] = await this.end(tx, { id, purpose });
      if (!invitation) throw notFound('invitation');
      await this.events.publish(tx, {
        type: 'staff.invitation_withdrawn',
        actor,
        data: { email: invitation.email ?? '' },
      });
      return { id };
    });
  }

  update(id: number, { isActive, updatedAt }: UpdateStaffDto, actor: StaffActor): Promise<Staff> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const member = await this.staff.get(id, tx);
      assertFresh(member, updatedAt);
      if (isActive === undefined || isActive === member.isActive) return member;
      if (!isActive && !(await tx.existsBy(Staff, { id: Not(id), isActive: true }))) {
        throw new ConflictException(LAST_ACCOUNT);
      }
      await this.staff.change(tx, id, { isActive, feedHash: null });
      // An invitation or a portal link that they made and copied would be a way back in.
      await this.end(tx, { issuedBy: id });
      await this.tokens.revokeAllOf(tx, id);
      await this.end(tx, { email: member.email });
      await this.events.publish(tx, {
        type: isActive ? 'staff.reactivated' : 'staff.deactivated',
        actor,
        data: { name: member.name },
      });
      return this.staff.endSessions(tx, id);
    });
  }

  /** Ends links, and takes back their mail if it has yet to leave. */
  private async end(tx: EntityManager, which: Parameters<TokensService['alive']>[0]) {
    const tokens = await tx.findBy(OneTimeToken, this.tokens.alive(which));
    await this.tokens.spend(tx, which);
    for (const { id } of tokens) await this.mail.withdrawLink(tx, id);
    return tokens;
  }
}
