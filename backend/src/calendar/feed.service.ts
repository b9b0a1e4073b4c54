import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import ical from 'ical-generator';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { withLead } from '../bookings/bookings.list.js';
import { staffAppointmentOf } from '../bookings/call-notices.js';
import type { StaffActor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { DAY } from '../common/dates.js';
import { notFound } from '../common/errors.js';
import { sha256 } from '../common/hashing.js';
import { consolePathOf } from '../common/subject.js';
import { inTransaction } from '../database/transaction.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { eventOf, PRODUCT_ID } from '../mail/calendar.js';
import { withMatch } from '../matches/interviews/interviews.list.js';
import { appointmentOf } from '../matches/interviews/invitations.js';
import { SettingsService } from '../settings/settings.service.js';
import { Staff } from '../staff/staff.entity.js';
import { StaffService } from '../staff/staff.service.js';

const KEPT_FOR = 30 * DAY;

/** What belongs to no active colleague is in everyone's calendar. */
const isNobodyElses = (owner: string) =>
  `NOT EXISTS (SELECT FROM staff WHERE staff.id = ${owner} AND staff.id <> :me AND staff.is_active)`;

/** Each staff member's calls and interviews, at a secret address that a calendar can subscribe to. */
@Injectable()
export class FeedService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly activity: ActivityService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async isOn({ id }: StaffActor): Promise<boolean> {
    return (await this.staff.get(id)).feedHash !== null;
  }

  /** Any earlier address stops working. */
  async start(actor: StaffActor): Promise<string> {
    const secret = randomBytes(32).toString('hex');
    await this.keep(actor, sha256(secret), 'Made a new link to their calendar feed');
    return `${this.config.publicUrl}/api/calendar/${secret}/firstday.ics`;
  }

  stop(actor: StaffActor): Promise<void> {
    return this.keep(actor, null, 'Turned off their calendar feed');
  }

  async read(secret: string): Promise<string> {
    const staff = await this.db.findOneBy(Staff, { feedHash: sha256(secret), isActive: true });
    if (!staff) throw notFound('calendar');
    const { publicUrl } = this.config;
    const [current, me] = [
      { cancelledAt: IsNull(), startsAt: MoreThan(this.clock.in(-KEPT_FOR)) },
      staff.id,
    ];
    const calls = await withLead(this.db)
      .where(current)
      .andWhere(isNobodyElses('lead.assigned_to'), { me })
      .getMany();
    const interviews = await withMatch(this.db)
      .where(current)
      .andWhere(`(row.confirmed_by = :me OR ${isNobodyElses('client.assigned_to')})`, { me })
      .getMany();
    const appointments = [
      ...calls.map((call) => staffAppointmentOf(call, publicUrl)),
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

  private keep(actor: StaffActor, feedHash: string | null, summary: string) {
    return inTransaction(this.db, async (tx) => {
      await this.staff.change(tx, actor.id, { feedHash });
      await this.activity.record(tx, undefined, actor, { kind: 'edited', summary });
    });
  }
}
