import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { TESTIMONIAL_REQUEST } from '../../core/mail/wording/testimonial-mails.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Lull } from '../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { newSecret } from '../../core/tokens/tokens.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { isSameAddress } from '../../platform/email-address.js';
import { addDays, DAY } from '../../shared/dates.js';
import {
  type Contact,
  contactSubject,
  ContactsService,
} from '../clients/contacts/contacts.service.js';
import { unsubscribedAtOf } from '../leads/marketing/mail-preference.entity.js';
import { PreferencesService } from '../leads/marketing/preferences.service.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { hasGuarantee, Placement } from '../placements/placement.entity.js';
import { greetingFor } from '../proposals/proposal-mail.js';
import { ClientTestimonial } from './testimonial.entity.js';
import { timeInJobAfter } from './time-in-job.js';

const ASK = defineTask({ name: 'testimonial.ask', label: 'Asking clients for testimonials' });

const REQUEST: MailTemplate<typeof TESTIMONIAL_REQUEST.sample> = {
  name: TESTIMONIAL_REQUEST.template,
  wording: () => TESTIMONIAL_REQUEST,
};

/** A guarantee that ended longer ago is not asked about, after an upgrade or once asking is turned on. */
const WITHIN_DAYS = 21;
const NOT_AGAIN_WITHIN = 365 * DAY;

/** A client who has answered is never asked again, and one with a recent claim on any role is left in peace. */
const ENDED = `
  SELECT row.id, row.guarantee_ends_on::text AS "endedOn", row.guarantee_days AS "guaranteeDays",
    role.title, client.id AS "clientCompanyId",
    client.email AS "mainEmail", proposal.contact_email AS "signerEmail"
  FROM placements row JOIN job_roles role ON role.id = row.job_role_id
  JOIN client_companies client ON client.id = role.client_company_id
  LEFT JOIN proposals proposal ON proposal.id = row.proposal_id
  WHERE row.guarantee_ends_on >= $1 AND row.guarantee_ends_on < $2 AND ${hasGuarantee('row')}
    AND ($4::integer IS NULL OR row.id = $4) AND (row.testimonial_asked_at > $3) IS NOT TRUE
    AND NOT EXISTS (SELECT FROM testimonials WHERE client_company_id = client.id AND answered_at IS NOT NULL)
    AND NOT EXISTS (SELECT FROM placements other JOIN job_roles job ON job.id = other.job_role_id
      WHERE job.client_company_id = client.id
        AND (other.testimonial_asked_at > $3 OR other.claimed_on >= row.start_date))
  ORDER BY row.id`;

const IS_REACHABLE = `SELECT FROM (SELECT $1::text AS email) person
  WHERE (${unsubscribedAtOf('person')}) IS NULL
    AND NOT EXISTS (SELECT FROM bounced_addresses WHERE address = person.email)`;

interface Ended {
  id: number;
  endedOn: string;
  guaranteeDays: number;
  title: string;
  clientCompanyId: number;
  mainEmail: string;
  signerEmail: string | null;
}

/** Asks once, when the office next opens after a guarantee's last day. */
@Injectable()
export class AskingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly contacts: ContactsService,
    private readonly lull: Lull,
    private readonly mail: MailService,
    private readonly placements: PlacementReader,
    private readonly preferences: PreferencesService,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  queueDue(): Promise<void> {
    return this.lull.orSearch(async (now) => {
      const due = await this.findDue(this.db);
      await this.tasks.add(this.db, ASK, due);
      if (due.length > 0) return now;
      return (await BusinessCalendar.of(await this.settings.get('business'))).nextTurn(now);
    });
  }

  @OnTask(ASK)
  ask({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(Placement, { id }))) return;
      // All placements share its first lock, so two of one client's cannot both ask.
      await this.placements.lock(tx, id);
      const [due] = await this.findDue(tx, id);
      if (!due) return;
      const { clientCompanyId, email, fullName } = due.contact;
      const preference = await this.preferences.lockFor(tx, email);
      if (preference.unsubscribedAt) return;

      const token = newSecret();
      const mailId = await this.mail.queueTracked(
        tx,
        REQUEST,
        {
          to: email,
          about: contactSubject(due.contact),
          unsubscribeUrl: this.preferences.oneClickUrlOf(preference.token),
        },
        {
          greeting: greetingFor(fullName),
          role: due.title,
          timeInJob: timeInJobAfter(due.guaranteeDays),
          url: `${this.config.publicUrl}/testimonial/${token}`,
          unsubscribePage: this.preferences.pageUrlOf(preference.token),
        },
      );
      const now = this.clock.now();
      const asked = { clientCompanyId, email, fullName, token, mailId };
      await tx.insert(ClientTestimonial, { ...asked, ...stamps(now) });
      await tx.update(Placement, id, { testimonialAskedAt: now });
    });
  }

  private async findDue(tx: EntityManager, id: number | null = null) {
    if (!(await this.settings.get('site', tx)).asksForTestimonials) return [];
    const today = await this.placements.today(tx);
    const values = [addDays(today, -WITHIN_DAYS), today, this.clock.in(-NOT_AGAIN_WITHIN), id];
    const due: (Ended & { contact: Contact })[] = [];
    const calendar = await BusinessCalendar.of(await this.settings.get('business', tx));
    const begun = calendar.latestDayBegun(this.clock.now());
    for (const ended of await tx.query<Ended[]>(ENDED, values)) {
      if (calendar.addBusinessDays(ended.endedOn, 1) > begun) continue;
      const contact = await this.whomToAsk(tx, ended);
      if (contact) due.push({ ...ended, contact });
    }
    return due;
  }

  /** Whoever the proposal was for, or else the main contact. An unsubscribe is not got round by asking another. */
  private async whomToAsk(tx: EntityManager, { clientCompanyId, signerEmail, mainEmail }: Ended) {
    const admitted = await this.contacts.admitted({ clientCompanyId }, tx);
    const at = (address: string | null) =>
      admitted.find(({ email }) => isSameAddress(email, address));
    const contact = at(signerEmail) ?? at(mainEmail);
    const rows = contact ? await tx.query<unknown[]>(IS_REACHABLE, [contact.email]) : [];
    return rows.length > 0 ? contact : undefined;
  }
}
