import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import ical from 'ical-generator';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { eventOf, PRODUCT_ID } from '../../core/mail/calendar.js';
import { consolePathOf } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { withLead } from '../../modules/bookings/bookings.list.js';
import { staffAppointmentOf } from '../../modules/bookings/call-notices.js';
import { roleSubject } from '../../modules/jobs/jobs.service.js';
import { bookedScreens } from '../../modules/phone-screens/booking/booked-screens.js';
import { hostAppointmentOf } from '../../modules/phone-screens/booking/screen-notices.js';
import { withMatch } from '../../modules/shortlists/interviews/interviews.list.js';
import { appointmentOf } from '../../modules/shortlists/interviews/invitations.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import { notFound } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import { can, levelsWith, type Permission } from '../../shared/permissions.js';

const KEPT_FOR = 30 * DAY;

/** What belongs to no active colleague who may open it is in everyone's calendar. */
const isNobodyElses = (owner: string, permission: Permission) =>
  `NOT EXISTS (SELECT FROM staff WHERE staff.id = ${owner} AND staff.id <> :me AND staff.is_active
    AND staff.role IN ('${levelsWith(permission).join("', '")}'))`;

/** Each staff member's calls and interviews, at a secret address that a calendar can subscribe to. */
@Injectable()
export class FeedService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async isOn({ id }: StaffActor): Promise<boolean> {
    return (await this.staff.get(id)).feedHash !== null;
  }

  /** Any earlier address stops working. */
  async start(actor: StaffActor): Promise<string> {
    const secret = randomBytes(32).toString('hex');
    await this.keep(actor, sha256(secret));
    return `${this.config.publicUrl}/api/calendar/${secret}/firstday.ics`;
  }

  stop(actor: StaffActor): Promise<void> {
    return this.keep(actor, null);
  }

  async read(secret: string): Promise<string> {
    const staff = await this.db.findOneBy(Staff, { feedHash: sha256(secret), isActive: true });
    if (!staff || !can(staff.role, 'leads.manage', 'hiring.manage')) throw notFound('calendar');
    const { publicUrl } = this.config;
    const [current, me] = [
      { cancelledAt: IsNull(), startsAt: MoreThan(this.clock.in(-KEPT_FOR)) },
      staff.id,
    ];
    const calls = await withLead(this.db)
      .where(current)
      .andWhere(isNobodyElses('coalesce(row.host_id, lead.assigned_to)', 'leads.manage'), { me })
      .getMany();
    const interviews = await withMatch(this.db)
      .where(current)
      .andWhere(
        `(row.confirmed_by = :me OR ${isNobodyElses('coalesce(role.assigned_to, client.assigned_to)', 'hiring.manage')})`,
        { me },
      )
      .getMany();
    const isMine = isNobodyElses('row.host_id', 'hiring.manage');
    const screens = await bookedScreens(this.db, this.clock.in(-KEPT_FOR), isMine, { me });
    const appointments = [
      ...calls.map((call) => staffAppointmentOf(call, publicUrl)),
      ...screens.map(({ screen, application }) =>
        hostAppointmentOf(screen, application, publicUrl),
      ),
      ...interviews.flatMap((interview) => {
        const { candidate, jobRole } = interview.match;
        const summary = `Interview: ${candidate.fullName} at ${jobRole.clientCompany.companyName}`;
        const description = publicUrl + consolePathOf(roleSubject(jobRole));
        return interview.startsAt
          ? { ...appointmentOf(interview, interview.startsAt, summary), description }
          : [];
      }),
    ];
    return ical({
      prodId: PRODUCT_ID,
      name: (await this.settings.get('business')).tradingName,
      ttl: 15 * 60,
      events: appointments.map((one) => eventOf(one, this.clock.now())),
    }).toString();
  }

  private keep(actor: StaffActor, feedHash: string | null) {
    return inTransaction(this.db, async (tx) => {
      await this.staff.change(tx, actor.id, { feedHash });
      await this.events.publish(tx, {
        type: feedHash ? 'staff.feed_started' : 'staff.feed_stopped',
        actor,
      });
    });
  }
}
