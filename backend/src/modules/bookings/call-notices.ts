import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { Appointment } from '../../core/mail/calendar.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { CALL_MAILS, phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { consolePathOf } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Config } from '../../platform/config/config.js';
import { CALLS, describeCall } from '../../shared/calls.js';
import { formatAppointment } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { isDoubtfulPhone } from '../../shared/phone-check.js';
import { type CallMail, HOST_MAIL } from '../calendars/host-mail.js';
import { CallLinks } from '../leads/call-links.js';
import { leadSubject } from '../leads/lead.entity.js';
import { type Booking, callerOf } from './booking.entity.js';

type News = keyof typeof CALL_MAILS;

/** A visitor's copy repeats nothing that was typed, as anyone can book under any address. */
const CALL_MAIL: MailTemplate<CallMail & { news: News }> = {
  name: 'call',
  wording: ({ news }) => CALL_MAILS[news],
};

const CHANGE = 'Move or cancel';

const appointmentOf = (booking: Booking, other: string, description: string): Appointment => ({
  uid: booking.uid,
  sequence: booking.sequence,
  startsAt: booking.startsAt,
  minutes: CALLS[booking.kind].minutes,
  isCancelled: booking.cancelledAt !== null,
  summary: `${CALLS[booking.kind].name} with ${other}`,
  description,
});

export const staffAppointmentOf = (booking: Booking, publicUrl: string): Appointment => ({
  ...appointmentOf(
    booking,
    Object.values(callerOf(booking)).filter(Boolean).join(', '),
    publicUrl + consolePathOf(leadSubject(booking.lead)),
  ),
  location: booking.phone,
});

/** Tells the visitor and staff of a call as it now stands. */
@Injectable()
export class CallNotices {
  constructor(
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly links: CallLinks,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async announce(
    tx: EntityManager,
    booking: Booking,
    change: 'booked' | 'moved' | 'cancelled' | 'handed_over',
    by: Actor,
  ) {
    const { tradingName } = await this.settings.get('business', tx);
    const { lead, email } = booking;
    const about = leadSubject(lead);
    await this.events.publish(tx, {
      type: `call.${change}`,
      subject: about,
      actor: by,
      data: { booking, appointment: staffAppointmentOf(booking, this.config.publicUrl) },
    });
    // The visitor's invitation names no host, so it stands.
    if (change === 'handed_over') return;
    const values = this.forVisitor(booking, change);
    const appointment = appointmentOf(booking, tradingName, `${CHANGE}: ${values.url}`);
    await this.mail.queue(tx, CALL_MAIL, { to: email, about, appointment }, values);
  }

  /** Takes a call that has changed hands out of the calendars of those who had it. */
  async release(tx: EntityManager, before: Booking, after: Booking): Promise<void> {
    const { hostId } = before;
    if (hostId && !(await this.staff.findAllowed(tx, 'leads.manage', hostId))) return;
    const host = await this.staff.get(after.hostId ?? 0, tx);
    const { timeZone } = await this.settings.get('business', tx);
    const { publicUrl } = this.config;
    const when = formatAppointment(before.startsAt, timeZone);
    const about = leadSubject(after.lead);
    const appointment = {
      ...staffAppointmentOf(before, publicUrl),
      sequence: after.sequence,
      isCancelled: true,
    };
    for (const { email } of await this.staff.ownerOrAll(tx, 'leads.manage', hostId)) {
      if (email === host.email) continue;
      await this.mail.queue(
        tx,
        HOST_MAIL,
        { to: email, about, appointment, isInternal: true },
        {
          heading: `${host.name} now has the call with ${callerOf(after).fullName}`,
          opening: 'You are no longer expected. The attachment takes it out of your calendar.',
          action: 'Open in the console',
          url: publicUrl + consolePathOf(about),
          facts: labelled({ When: when, What: describeCall(before.kind) }),
          when,
        },
      );
    }
  }

  /** For a call whose lead is being deleted, so neither side is linked to anything of the lead's. */
  async withdraw(tx: EntityManager, booking: Booking, by: Actor): Promise<void> {
    const { timeZone, tradingName } = await this.settings.get('business', tx);
    const { publicUrl } = this.config;
    const about = leadSubject(booking.lead);
    const url = `${publicUrl}/booking`;
    const action = 'Ask for another call';
    await this.mail.queue(
      tx,
      CALL_MAIL,
      {
        to: booking.email,
        about,
        appointment: appointmentOf(booking, tradingName, `${action}: ${url}`),
      },
      { ...this.forVisitor(booking, 'cancelled'), action, url },
    );
    const when = formatAppointment(booking.startsAt, timeZone);
    const appointment = staffAppointmentOf(booking, publicUrl);
    for (const { email } of await this.staff.ownerOrAll(tx, 'leads.manage', booking.hostId)) {
      await this.mail.queue(
        tx,
        HOST_MAIL,
        { to: email, about, appointment, isInternal: true },
        {
          heading: `The call with ${callerOf(booking).fullName} is cancelled`,
          opening: `${by.name} deleted the lead. The attachment takes the call out of your calendar.`,
          action: 'See the other calls',
          url: `${publicUrl}/admin/bookings`,
          facts: staffFacts(booking, when),
          when,
        },
      );
    }
  }

  /** Only staff are told, and with no name, since nothing of the caller may be kept. */
  async withdrawUnnamed(tx: EntityManager, booking: Booking): Promise<void> {
    const { timeZone } = await this.settings.get('business', tx);
    const when = formatAppointment(booking.startsAt, timeZone);
    const url = `${this.config.publicUrl}/admin/bookings`;
    const appointment = appointmentOf(booking, 'a lead', url);
    for (const { email } of await this.staff.ownerOrAll(tx, 'leads.manage', booking.hostId)) {
      await this.mail.queue(
        tx,
        HOST_MAIL,
        { to: email, appointment, isInternal: true },
        {
          heading: 'A call is cancelled',
          opening:
            'The caller’s data has been erased. The attachment takes the call out of your calendar.',
          action: 'See the other calls',
          url,
          facts: labelled({ When: when, What: describeCall(booking.kind) }),
          when,
        },
      );
    }
  }

  async remind(tx: EntityManager, booking: Booking): Promise<void> {
    const about = leadSubject(booking.lead);
    const to = booking.email;
    const isUnreachable = await this.mail.wasLastRefused(tx, to);
    if (!isUnreachable)
      await this.mail.queue(tx, CALL_MAIL, { to, about }, this.forVisitor(booking, 'reminder'));
    const when = formatAppointment(
      booking.startsAt,
      (await this.settings.get('business', tx)).timeZone,
    );
    for (const { email } of await this.staff.ownerOrAll(
      tx,
      'leads.manage',
      booking.hostId ?? booking.lead.assignedTo,
    )) {
      await this.mail.queue(
        tx,
        HOST_MAIL,
        { to: email, about, isInternal: true },
        {
          heading: `Coming up: a call with ${callerOf(booking).fullName}`,
          opening: isUnreachable
            ? `They have not been reminded, as our last email to ${to} was refused.`
            : 'They are expecting you to ring.',
          action: 'Open in the console',
          url: this.config.publicUrl + consolePathOf(about),
          facts: staffFacts(booking, when),
          when,
        },
      );
    }
  }

  private forVisitor({ startsAt, timeZone, kind, token, phone }: Booking, news: News) {
    const when = formatAppointment(startsAt, timeZone);
    const facts = labelled({ When: when, What: describeCall(kind) });
    const action = news === 'cancelled' ? 'Choose another time' : CHANGE;
    const doubt = news !== 'cancelled' && phoneDoubtOf(phone);
    return { news, action, when, facts, url: this.links.urlOf(token), ...doubt };
  }
}

export function staffFacts(booking: Booking, when: string) {
  const { kind, phone, hostName } = booking;
  const { companyName } = callerOf(booking);
  const ring = isDoubtfulPhone(phone) ? `${phone} (this does not look like a number)` : phone;
  return labelled({
    When: when,
    What: describeCall(kind),
    Ring: ring,
    Company: companyName,
    Host: hostName,
  });
}
