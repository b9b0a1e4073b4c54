import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { ActivityService } from '../../core/activity/activity.service.js';
import { Bin } from '../../core/bin/bin.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { isOwnedBy, type Whose } from '../../core/staff/owners.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { retaggerFor, withKnownTags } from '../../core/tags/tags.js';
import { Clock } from '../../platform/clock.js';
import { lockRows, saveAllChanges } from '../../platform/database/edit-many.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import type { BulkResultDto } from '../../platform/http/bulk.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { ConversionService } from './conversion.service.js';
import { prepareToRemove } from './lead-locks.js';
import { urgencyOf } from './lead-rules.js';
import type {
  BulkLeadEditDto,
  CreateLeadDto,
  LeadCountDto,
  LogContactDto,
  UpdateLeadDto,
} from './lead.dto.js';
import { Lead, LEAD_STATUSES, type LeadStatus, leadSubject } from './lead.entity.js';
import { ReplyClock } from './reply-clock.js';

export const DUPLICATE_LEAD = 'A lead with this email already exists';
export const ALREADY_LOGGED = 'You have just logged this contact, so it was not logged again.';

const REFUSALS = { leads_email_key: () => new FieldErrors({ email: DUPLICATE_LEAD }, 409) };

@Injectable()
export class LeadsService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly events: EventBus,
    private readonly conversion: ConversionService,
    private readonly replyClock: ReplyClock,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Lead, 'row'), query);
  }

  counts(whose: Whose): Promise<LeadCountDto[]> {
    return this.db.query(
      `SELECT wanted AS status, (SELECT count(*)::integer FROM leads
         WHERE status = wanted AND set_aside_at IS NULL AND ${isOwnedBy('assigned_to', whose)}) AS count
       FROM unnest($1::text[]) WITH ORDINALITY AS statuses (wanted, place) ORDER BY place`,
      [LEAD_STATUSES],
    );
  }

  get(id: number, tx = this.db): Promise<Lead> {
    return findRow(tx, Lead, id, 'lead');
  }

  create({ status = 'new', ...input }: CreateLeadDto, actor: Actor): Promise<Lead> {
    return inTransaction(this.db, async (tx) => {
      if (status === 'client') await this.conversion.prepare(tx, []);
      await this.staff.assertAssignable(tx, input, 'leads.manage');
      const draft = tx.create(Lead, {
        urgencyScore: urgencyOf(input.hiringTimeline),
        ...(await withKnownTags(tx, 'leads', input)),
        leadSource: input.source === 'referral' ? 'Referral' : 'Added by staff',
        ...stamps(this.clock.now()),
      });
      const lead = await this.get((await explainViolations(tx.save(draft), REFUSALS)).id, tx);
      await this.events.publish(tx, {
        type: 'lead.created',
        subject: leadSubject(lead),
        actor,
        data: { lead },
      });
      if (status !== lead.status) await this.move(tx, lead, status, actor);
      return this.get(lead.id, tx);
    });
  }

  update(
    id: number,
    { updatedAt, ...input }: UpdateLeadDto,
    actor: Actor,
    db = this.db,
  ): Promise<Lead> {
    return inTransaction(db, async (tx) => {
      if (input.status === 'client') await this.conversion.prepare(tx, [id]);
      const lead = await lockRow(tx, Lead, id, 'lead');
      assertFresh(lead, updatedAt);
      const { status, ...changes } = changesTo(lead, await withKnownTags(tx, 'leads', input));
      await this.staff.assertAssignable(tx, changes, 'leads.manage');
      // Consent was given for one address, and does not pass to another.
      const consent = changes.email &&
        lead.consentedAt && { consentedAt: null, consentSource: null };
      const edit = await explainViolations(
        saveChanges(tx, lead, { ...changes, ...consent }, this.clock.now()),
        REFUSALS,
      );
      if (edit)
        await this.events.publish(tx, {
          type: 'lead.updated',
          subject: leadSubject(lead),
          actor,
          data: { ...edit, changes },
        });
      if (status) await this.move(tx, lead, status, actor);
      return this.get(id, tx);
    });
  }

  /** A call or an email made outside Firstday. It stops the reply clock. */
  logContact(
    id: number,
    { updatedAt, channel, notes }: LogContactDto,
    actor: Actor,
    db = this.db,
  ): Promise<Lead> {
    return inTransaction(db, async (tx) => {
      const lead = await lockRow(tx, Lead, id, 'lead');

      // It overwrites nothing, so a colleague's edit is no conflict. Only the same form sent twice is.
      const isStale = updatedAt !== undefined && Date.parse(updatedAt) !== lead.updatedAt.getTime();
      if (isStale && (await this.wasJustLogged(tx, lead, { channel, notes }, actor))) {
        throw new ConflictException(ALREADY_LOGGED);
      }
      await this.events.publish(tx, {
        type: 'lead.contact_logged',
        subject: leadSubject(lead),
        actor,
        data: { channel, notes },
      });
      await this.replyClock.answer(tx, lead, actor, 'contacted', notes ? { notes } : {});
      if (lead.status === 'new') await this.move(tx, lead, 'contacted', actor);
      return this.get(id, tx);
    });
  }

  async remove(id: number, actor: Actor): Promise<{ id: number }> {
    const { count } = await this.removeMany([id], actor);
    if (count === 0) throw notFound('lead');
    return { id };
  }

  updateMany({ status, ...input }: BulkLeadEditDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      if (status === 'client') await this.conversion.prepare(tx, input.ids);
      const rows = await lockRows(tx, Lead, input.ids);
      await this.staff.assertAssignable(tx, input, 'leads.manage');
      const retag = await retaggerFor(tx, 'leads', input);
      const edits = await saveAllChanges(
        tx,
        rows,
        (row) => ({ assignedTo: input.assignedTo, tags: retag(row) }),
        this.clock.now(),
      );
      await this.events.publishAll(
        tx,
        edits.map(({ row, edit }) => ({
          type: 'lead.updated',
          subject: leadSubject(row),
          actor,
          data: edit,
        })),
      );
      const moving = rows.filter((lead) => lead.status !== status);
      if (status === 'client')
        for (const { id } of moving) await this.move(tx, await this.get(id, tx), status, actor);
      else if (status) await this.replyClock.moveAllTo(tx, moving, status, actor);
      return { count: rows.length };
    });
  }

  removeMany(wanted: number[], actor: Actor, db = this.db): Promise<BulkResultDto> {
    return inTransaction(db, async (tx) => {
      const moveToBin = await this.bin.beginDeleting(tx, 'lead', actor);
      await prepareToRemove(tx, wanted);
      const leads = await tx.query<Pick<Lead, 'id' | 'fullName'>[]>(
        'SELECT id, full_name AS "fullName" FROM leads WHERE id = ANY($1) ORDER BY id FOR UPDATE',
        [wanted],
      );
      const ids = leads.map(({ id }) => id);
      await this.events.publish(tx, { type: 'lead.deleting', actor, data: { ids } });
      await moveToBin(ids);
      for (const lead of leads)
        await this.events.publish(tx, { type: 'lead.deleted', subject: leadSubject(lead), actor });
      return { count: ids.length };
    });
  }

  private async move(tx: EntityManager, lead: Lead, status: LeadStatus, actor: Actor) {
    if (status === 'client') {
      await this.conversion.convertLocked(tx, lead, actor);
      return;
    }
    await this.replyClock.moveTo(tx, lead, status, actor);
  }

  private wasJustLogged(
    tx: EntityManager,
    lead: Lead,
    { channel, notes }: LogContactDto,
    actor: Actor,
  ) {
    return this.activity.hasJustHad(tx, leadSubject(lead), {
      event: 'lead.contact_logged',
      kind: channel === 'call' ? 'call' : 'mail',
      actorName: actor.name,
      body: notes ?? IsNull(),
    });
  }
}
