import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { Bin } from '../../core/bin/bin.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { FOLLOW_UP_ON } from '../../core/records/common-fields.js';
import type { Field } from '../../core/records/field.js';
import { type Merging, isBlank } from '../../core/records/merging.js';
import { type RecordKind, identityIn } from '../../core/records/record-definition.js';
import { subjectColumns } from '../../core/records/subject.js';
import { PreferencesService } from '../../modules/leads/marketing/preferences.service.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, findRow, nextUpdatedAt } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { labelOf, TIMELINES } from '../../shared/enquiry-options.js';
import { formatMoney } from '../../shared/money.js';
import { sentenceCase } from '../../shared/text.js';
import { PEOPLE } from '../record-routes.js';
import { choosableIn, combine } from './combine.js';
import { FormerIdentity } from './former-identity.entity.js';
import { handOver } from './hand-over.js';
import type { MergeDto, MergePreviewDto } from './merge.dto.js';

export const TWO_CLIENTS = 'These leads belong to different clients. Merge the two clients first.';

const PLACED_TWICE =
  'Both have a placement in the same role. Withdraw or delete one of those first.';

function written({ name, type }: Field, record: Merging) {
  const value = record[name] as string | number;
  if (name === 'hiringTimeline') return labelOf(TIMELINES, String(value));
  if (type === 'staff') return String(record.assignedToName);
  if (type === 'cents' || type === 'salary')
    return formatMoney(Number(value) * (type === 'cents' ? 1 : 100));
  if (type === 'date') return formatCalendarDate(String(value));
  if (type === 'urgency') return ['Low', 'Medium', 'High'][Number(value) - 1] ?? '';
  return type === 'choice' ? sentenceCase(String(value)) : String(value);
}

@Injectable()
export class MergeService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly preferences: PreferencesService,
  ) {}

  async preview(kind: RecordKind, id: number, otherId: number): Promise<MergePreviewDto> {
    const [kept, other] = [
      await this.read(this.db, kind, id),
      await this.read(this.db, kind, otherId),
    ];
    const side = (one: Merging) => ({
      id: one.id,
      createdAt: one.createdAt,
      updatedAt: one.updatedAt,
      name: one[kind.nameField] as string,
    });
    const shown = (field: Field, one: Merging) =>
      isBlank(one[field.name]) ? null : written(field, one);
    // A lead that has become a client stays one, so there is then no status to choose.
    const fields = choosableIn(kind).filter(
      ({ name }) => name !== 'status' || ![kept.status, other.status].includes('client'),
    );
    return {
      kept: side(kept),
      other: side(other),
      fields: fields.map((field) => ({
        name: field.name,
        label: field.label,
        kept: shown(field, kept),
        other: shown(field, other),
      })),
    };
  }

  /** The other record is deleted, and all that referred to it refers to this one. */
  merge(
    kind: RecordKind,
    id: number,
    { otherId, take = [], ...seen }: MergeDto,
    actor: Actor,
    db = this.db,
  ): Promise<{ id: number }> {
    const names = choosableIn(kind).map(({ name }) => name);
    if (otherId === id) throw new FieldErrors({ otherId: `Choose a different ${kind.noun}` });
    // The first release let a caller choose one follow-up. Both are now kept.
    if (!take.every((name) => names.includes(name) || name === FOLLOW_UP_ON.name))
      throw new FieldErrors({ take: `Take only these: ${names.join(', ')}` });

    return inTransaction(db, async (tx) => {
      const bin = await this.bin.open(tx);
      const [kept, other] = await this.lockBoth(tx, kind, id, otherId);
      assertFresh(kept, seen.updatedAt);
      assertFresh(other, seen.otherUpdatedAt);
      if (
        kept.clientCompanyId &&
        other.clientCompanyId &&
        kept.clientCompanyId !== other.clientCompanyId
      ) {
        throw new ConflictException(TWO_CLIENTS);
      }
      const { values, dropped } = combine(kind, kept, other, take);
      // What refers to them from a deleted record moves too, or restoring that would lose it.
      await bin.show(await bin.contents.entriesReferringTo(kind.table, [id, otherId]));
      await explainViolations(handOver(tx, kind, otherId, id), {
        placements_one_for_each_hire: () => new ConflictException(PLACED_TWICE),
      });
      await bin.save();
      await tx.delete(kind.entity, otherId);
      await tx.update(kind.entity, id, {
        ...values,
        updatedAt: nextUpdatedAt(kept, this.clock.now()),
      });
      await this.keepIdentities(tx, kind, id, dropped);
      const subject = { type: kind.noun, id, label: values[kind.nameField] as string };
      if (values.awaitingReplySince === null)
        await this.events.publish(tx, { type: 'lead.answered', subject, actor });
      // It is one person, whichever of their addresses they said no from.
      if (kept.unsubscribedAt ?? other.unsubscribedAt)
        await this.preferences.carryOver(tx, values.email as string);

      await this.events.publish(tx, {
        type: 'record.merged',
        subject,
        actor,
        data: {
          noun: kind.noun,
          otherName: other[kind.nameField] as string,
          status: values.status === kept.status ? null : (values.status as string),
          setAside: dropped.map(({ field, from }) => ({
            label: field.label,
            value: written(field, from),
          })),
        },
      });
      return { id };
    });
  }

  /** A privacy request must still find the person by a name, address or phone that they have lost. */
  private async keepIdentities(
    tx: EntityManager,
    record: RecordKind,
    id: number,
    dropped: { field: Field; from: Merging }[],
  ) {
    if (!PEOPLE.includes(record)) return;
    const owner = subjectColumns({ type: record.noun, id });
    for (const { field, from } of dropped) {
      const kind = identityIn(record, field);
      const value = from[field.name] as string;
      if (kind)
        await tx.insert(FormerIdentity, { ...owner, kind, value, createdAt: this.clock.now() });
    }
  }

  /** Lower id first, so that merging two records each way at once cannot deadlock. */
  private async lockBoth(tx: EntityManager, kind: RecordKind, id: number, otherId: number) {
    await kind.merge.prepare?.(tx, [id, otherId]);
    // A full lock also holds off new rows that refer to either, which the deletion would take along.
    await tx.query(`SELECT FROM ${kind.table} WHERE id IN ($1, $2) ORDER BY id FOR UPDATE`, [
      id,
      otherId,
    ]);
    return [await this.read(tx, kind, id), await this.read(tx, kind, otherId)] as const;
  }

  private async read(tx: EntityManager, { entity, noun }: RecordKind, id: number) {
    return (await findRow(tx, entity, id, noun)) as unknown as Merging;
  }
}
