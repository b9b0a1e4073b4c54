import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { assertCan } from '../../../core/access/requires.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { actorFor, Staff } from '../../../core/staff/staff.entity.js';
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
import { type AccessLevel, can } from '../../../shared/permissions.js';
import { REGISTER_PATH, REGISTRATION_LINK_LIFE } from '../accounts.service.js';
import type { InviteDto, NewInvitationDto, UpdateStaffDto } from './team.dto.js';

const LAST_ACCOUNT = 'This is the last active account, so it cannot be deactivated.';
export const LAST_ADMIN = 'This is the last active admin. Make someone else an admin first.';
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

/** For a member who is about to be left without an active admin account. */
async function assertAdminRemains(tx: EntityManager, member: Staff, staysActive: boolean) {
  if (!member.isActive || member.role !== 'admin') return;
  const others = await tx.findBy(Staff, { id: Not(member.id), isActive: true });
  if (others.some(({ role }) => role === 'admin')) return;
  throw new ConflictException(others.length === 0 && !staysActive ? LAST_ACCOUNT : LAST_ADMIN);
}

/** Who has an account. Changes hold one lock, so two admins cannot each demote or deactivate the other. */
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
  invite({ email, role = 'admin' }: InviteDto, actor: StaffActor): Promise<NewInvitationDto> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (await this.staff.findByEmail(email, tx))
        throw new FieldErrors({ email: HAS_ACCOUNT }, 409);
      await this.end(tx, { purpose, email });
      const grant = { purpose, email, role, issuedBy: actor.id } as const;
      const { token, secret } = await this.tokens.issue(tx, grant, REGISTRATION_LINK_LIFE);
      await this.mail.queueLink(
        tx,
        INVITATION_MAIL,
        { to: email, by: actor, tokenId: token.id, path: REGISTER_PATH },
        { inviter: actor.name, agencyName: (await this.settings.get('business', tx)).tradingName },
      );
      await this.events.publish(tx, { type: 'staff.invited', actor, data: { email, role } });
      const url = `${this.config.publicUrl}${REGISTER_PATH}?token=${secret}`;
      return { ...token, url, delivery: await this.mail.delivery(tx) };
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

  update(id: number, { updatedAt, ...input }: UpdateStaffDto, actor: StaffActor): Promise<Staff> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const member = await this.staff.get(id, tx);
      assertFresh(member, updatedAt);
      const { isActive = member.isActive, role = member.role } = input;
      if (!isActive || role !== 'admin') await assertAdminRemains(tx, member, isActive);
      // The actor may have been demoted while this request waited for the lock.
      assertCan(actorFor(await this.staff.get(actor.id, tx)), 'team.manage');
      // First, so that their calls can follow their leads.
      if (input.handOverTo !== undefined) {
        const data = { member, level: isActive ? role : undefined, takerId: input.handOverTo };
        await this.events.publish(tx, { type: 'staff.handing_over', actor, data });
      }
      if (role !== member.role) await this.setLevel(tx, member, role, actor);
      if (isActive !== member.isActive) await this.setActive(tx, member, isActive, actor);
      await this.mail.withdrawUnreadable(tx, member.email);
      return this.staff.get(id, tx);
    });
  }

  private async setLevel(tx: EntityManager, member: Staff, role: AccessLevel, actor: StaffActor) {
    const { id, name } = member;
    const feedHash = can(role, 'leads.manage', 'hiring.manage') ? member.feedHash : null;
    await this.staff.change(tx, id, { role, feedHash });
    // A link that they made and copied would be a way round their new level.
    if (!can(role, 'team.manage')) await this.end(tx, { purpose, issuedBy: id });
    if (!can(role, 'portal.manage')) await this.revokeLinks(tx, id);
    await this.events.publish(tx, {
      type: 'staff.level_changed',
      actor,
      data: { name, from: member.role, to: role },
    });
  }

  private async setActive(tx: EntityManager, member: Staff, isActive: boolean, actor: StaffActor) {
    await this.staff.change(tx, member.id, { isActive, feedHash: null });
    // An invitation or a portal link that they made and copied would be a way back in.
    await this.revokeLinks(tx, member.id);
    await this.end(tx, { email: member.email });
    await this.events.publish(tx, {
      type: isActive ? 'staff.reactivated' : 'staff.deactivated',
      actor,
      data: { name: member.name },
    });
    await this.staff.endSessions(member.id, tx);
  }

  private async revokeLinks(tx: EntityManager, staffId: number) {
    await this.end(tx, { issuedBy: staffId });
    await this.tokens.revokeAllOf(tx, staffId);
  }

  /** Ends links, and takes back their mail if it has yet to leave. */
  private async end(tx: EntityManager, which: Parameters<TokensService['alive']>[0]) {
    const tokens = await tx.findBy(OneTimeToken, this.tokens.alive(which));
    await this.tokens.spend(tx, which);
    for (const { id } of tokens) await this.mail.withdrawLink(tx, id);
    return tokens;
  }
}
