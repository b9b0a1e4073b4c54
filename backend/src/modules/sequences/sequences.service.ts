import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { alphabetical, byChoice, byFlag, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { Template } from '../templates/template.entity.js';
import { Enrolment } from './enrolment.entity.js';
import { withSequence } from './enrolments.list.js';
import { EnrolmentsService } from './enrolments.service.js';
import type { CreateSequenceDto, StepInputDto, UpdateSequenceDto } from './sequence.dto.js';
import { type Audience, AUDIENCES, CAUSES, Sequence, SequenceStep } from './sequence.entity.js';
import { checkedSteps, matchSteps } from './step-rules.js';
import { dueAt, nextStepOf, readTimetable } from './timing.js';

export const SEQUENCE_LIST: ListSpec = {
  name: 'sequences',
  sort: [alphabetical('name'), 'updatedAt'],
  filters: {
    audience: byChoice('row.audience', AUDIENCES),
    startsOn: byChoice('row.starts_on', CAUSES),
    isActive: byFlag('row.is_active'),
  },
  search: { text: ['row.name'] },
};

const withCounts = (tx: EntityManager) =>
  tx.createQueryBuilder(Sequence, 'row').addSelect('row.counts');

function assertCanHappen({ audience, startsOn }: Pick<Sequence, 'audience' | 'startsOn'>) {
  if (audience === 'lead' || startsOn === 'by_hand' || startsOn === 'call_missed') return;
  throw new FieldErrors({ startsOn: 'Only leads ask for the guide or make an enquiry' });
}

/** Writing sequences. */
@Injectable()
export class SequencesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly enrolments: EnrolmentsService,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  list(query: ListQuery) {
    return findPage(withCounts(this.db), query);
  }

  async get(id: number, tx = this.db): Promise<Sequence> {
    const sequence = await withCounts(tx).where({ id }).getOne();
    if (!sequence) throw notFound('sequence');
    return sequence;
  }

  create({ steps, startsOn = 'by_hand', ...input }: CreateSequenceDto, actor: Actor, db = this.db) {
    assertCanHappen({ ...input, startsOn });
    return inTransaction(db, async (tx) => {
      const draft = tx.create(Sequence, { ...input, startsOn, ...stamps(this.clock.now()) });
      const { id, name } = await tx.save(draft);
      await this.saveSteps(tx, { id, steps: [] }, steps, input.audience);
      await this.events.publish(tx, { type: 'sequence.added', actor, data: { name } });
      return this.get(id, tx);
    });
  }

  update(id: number, { updatedAt, steps, ...input }: UpdateSequenceDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const sequence = await this.lock(tx, id);
      assertFresh(sequence, updatedAt);
      const changes = changesTo(sequence, input);
      const edited = { ...sequence, ...changes };
      assertCanHappen(edited);
      if (changes.audience && (await tx.existsBy(Enrolment, { sequenceId: id }))) {
        throw new FieldErrors({
          audience: `This sequence has been used for ${sequence.audience}s. Write a new one for ${changes.audience}s.`,
        });
      }
      const checking = steps ?? (changes.audience && sequence.steps);
      const areStepsNew =
        checking && (await this.saveSteps(tx, sequence, checking, edited.audience));
      const now = this.clock.now();
      await saveChanges(tx, sequence, { ...changes, ...(areStepsNew && { updatedAt: now }) }, now);
      if (areStepsNew) await this.reschedule(tx, id);

      const { name } = edited;
      const { isActive, ...others } = changes;
      if (areStepsNew || Object.keys(others).length > 0)
        await this.events.publish(tx, { type: 'sequence.edited', actor, data: { name } });
      if (isActive !== undefined)
        await this.events.publish(tx, {
          type: 'sequence.switched',
          actor,
          data: { name, isActive },
        });
      return this.get(id, tx);
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const { name } = await this.lock(tx, id);
      await this.enrolments.stopWhere(tx, 'row.sequence_id = $1', [id], 'deleted', actor);
      await tx.delete(Sequence, id);
      await this.events.publish(tx, { type: 'sequence.deleted', actor, data: { name } });
      return { id };
    });
  }

  /** A full lock, which waits for any start or step. It is read afterwards, to see the latest steps. */
  private async lock(tx: EntityManager, id: number) {
    await lockIds(tx, 'sequences', [id], 'UPDATE');
    return findRow(tx, Sequence, id, 'sequence');
  }

  /** Returns whether they differ from those that were saved. */
  private async saveSteps(
    tx: EntityManager,
    { id: sequenceId, steps: saved }: Pick<Sequence, 'id' | 'steps'>,
    given: StepInputDto[],
    audience: Audience,
  ) {
    const templates = await tx.findBy(Template, {
      id: In(given.flatMap(({ templateId }) => templateId ?? [])),
    });
    const steps = matchSteps(checkedSteps(given, audience, templates), saved);
    const isSame = (old: object, at: number) =>
      steps[at]?.id !== undefined && Object.keys(changesTo(old, steps[at])).length === 0;
    if (steps.length === saved.length && saved.every(isSame)) return false;

    await tx.delete(SequenceStep, { sequenceId, id: Not(In(steps.flatMap(({ id }) => id ?? []))) });
    for (const [place, { id, ...step }] of steps.entries()) {
      await (id
        ? tx.update(SequenceStep, id, { ...step, place })
        : tx.insert(SequenceStep, { ...step, place, sequenceId, createdAt: this.clock.now() }));
    }
    return true;
  }

  private async reschedule(tx: EntityManager, sequenceId: number) {
    const after = await readTimetable(this.settings, tx);
    const current = await withSequence(tx).where({ sequenceId, endedAt: IsNull() }).getMany();
    const times = current.map((enrolment) => {
      const step = nextStepOf(enrolment);
      // The task finishes one that has no step left, and takes a fresh look at one that is held.
      return step && !enrolment.holdReason ? dueAt(step, enrolment, after) : this.clock.now();
    });
    await tx.query(
      `UPDATE enrolments SET next_step_at = due.at FROM unnest($1::integer[], $2::timestamptz[]) due (id, at)
       WHERE enrolments.id = due.id AND ended_at IS NULL`,
      [current.map(({ id }) => id), times],
    );
  }
}
