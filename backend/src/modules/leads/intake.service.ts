import { Injectable } from '@nestjs/common';
import { type EntityManager, JsonContains, MoreThan } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { insertRow } from '../../platform/database/prepared.js';
import { MINUTE } from '../../shared/dates.js';
import type { Fact } from '../../shared/facts.js';
import type { SiteFormDto } from './form.dto.js';
import { afterAnotherForm, sourceOf, urgencyOf } from './lead-rules.js';
import { Lead, leadSubject } from './lead.entity.js';
import { Submission } from './submission.entity.js';
import { Turns } from './turns/turns.js';
import { WAVE_WINDOW } from './waves/form-rate.js';
import { Releases } from './waves/releases.js';
import type { SetAside } from './waves/wave-watch.js';

/** The same answers again within this time are one submission: a double click, or a retry. */
const REPEAT_WINDOW = 10 * MINUTE;

export interface ReceivedForm {
  kind: Submission['kind'];
  /** The form's name as staff read it. */
  name: string;
  body: SiteFormDto;
  person: Pick<Lead, 'fullName' | 'phone' | 'companyName' | 'hiringTimeline'>;
  facts: Fact[];
  message?: string | null;
  setAside: SetAside;
}

interface Received {
  submissionId?: number;
  lead?: Pick<Lead, 'id' | 'fullName' | 'assignedTo'>;
  /** Set if the form made the lead. */
  newLeadId?: number;
  /** Whether they were already waiting for a reply. */
  wasWaiting?: boolean;
}

/** Turns a form from the site into a lead, or adds it to the lead that its address already has. */
@Injectable()
export class IntakeService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly turns: Turns,
    private readonly releases: Releases,
  ) {}

  /** Returns no lead for a bot, a repeat or one that is set aside, so that the caller sends no mail. */
  async receive(tx: EntityManager, form: ReceivedForm): Promise<Received> {
    const { faxNumber, campaign: given, ...answers } = form.body;
    if (faxNumber) return {};
    const campaign = given && Object.values(given).some(Boolean) ? given : null;
    const now = this.clock.now();
    const details = {
      ...form.person,
      urgencyScore: urgencyOf(form.person.hiringTimeline),
      consentedAt: answers.hasConsentedToMarketing ? now : null,
      consentSource: answers.hasConsentedToMarketing ? form.name : null,
      awaitingReplySince: form.kind === 'contact' ? now : null,
    };
    const { id, known } = await this.claimLead(tx, {
      ...details,
      ...stamps(now),
      ...form.setAside,
      email: answers.email,
      source: sourceOf(form.kind, campaign),
      leadSource: campaign?.utm_campaign ?? form.name,
      campaign,
    });
    const earlier = known && (await this.findRepeated(tx, known, form.name, answers));
    if (earlier) return { submissionId: earlier.id };

    const lead = known ?? { id, fullName: form.person.fullName, assignedTo: null };
    const isNew = !known;
    const wasWaiting = Boolean(known?.awaitingReplySince);
    const isSetAside = known ? this.staysAside(known, form) : form.setAside !== null;
    const submissionId = await insertRow(tx, Submission, {
      leadId: id,
      kind: form.kind,
      form: form.name,
      answers,
      campaign,
      createdAt: now,
    });
    const campaignFacts = Object.entries(campaign ?? {}).flatMap(([label, value]) =>
      typeof value === 'string' ? [{ label, value }] : [],
    );
    const facts = [
      ...form.facts,
      { label: 'Marketing consent', value: answers.hasConsentedToMarketing ? 'Yes' : 'No' },
      ...campaignFacts,
    ];
    await this.events.publish(tx, {
      type: 'lead.form_sent',
      subject: leadSubject(lead),
      actor: { type: 'visitor', name: form.person.fullName },
      data: { kind: form.kind, form: form.name, message: form.message, facts, isNew, isSetAside },
    });
    if (known) {
      const from = known.status;
      await saveChanges(tx, known, changesTo(known, afterAnotherForm(known, details)), now);
      if (known.status !== from)
        await this.events.publish(tx, {
          type: 'lead.status_changed',
          subject: leadSubject(known),
          actor: SYSTEM,
          data: { from, to: known.status },
        });
    }
    if (isSetAside) return { submissionId };
    const released = known?.setAsideAt ? await this.releases.release(tx, id, SYSTEM) : undefined;
    await this.turns.assign(tx, released ?? lead);
    return {
      submissionId,
      lead: released ?? lead,
      newLeadId: isNew ? id : undefined,
      wasWaiting: wasWaiting && !released,
    };
  }

  /** A form that was counted just before the wave was noticed can be stored just after. */
  private staysAside({ setAsideAt }: Lead, { setAside }: ReceivedForm) {
    return setAsideAt !== null && (setAside !== null || setAsideAt > this.clock.in(-WAVE_WINDOW));
  }

  /** A conflict updates nothing, but does lock the lead that already has the address. */
  private async claimLead(tx: EntityManager, values: Partial<Lead> & { email: string }) {
    const id = await insertRow(
      tx,
      Lead,
      values,
      'ON CONFLICT (email) DO UPDATE SET email = excluded.email WHERE false',
    );
    const known = id ? undefined : await tx.findOneByOrFail(Lead, { email: values.email });
    return { id: known?.id ?? id, known };
  }

  private findRepeated(tx: EntityManager, lead: Lead, form: string, answers: object) {
    return tx.findOneBy(Submission, {
      leadId: lead.id,
      form,
      answers: JsonContains({ ...answers }),
      createdAt: MoreThan(this.clock.in(-REPEAT_WINDOW)),
    });
  }
}
