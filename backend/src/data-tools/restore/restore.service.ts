import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { assertCan } from '../../core/access/requires.js';
import { DeletedRecord } from '../../core/bin/bin.entities.js';
import { Bin, inParts } from '../../core/bin/bin.service.js';
import type { Contents } from '../../core/bin/contents.js';
import { KIND_SUBJECTS, KIND_TABLES } from '../../core/bin/kinds.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { LEAD_RECORD } from '../../modules/leads/lead.record.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction, RACE_LOST } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { type BinKind, RESTORE_DAYS } from '../../shared/bin.js';
import { calendarDate } from '../../shared/dates.js';
import { count } from '../../shared/text.js';
import { MergeService } from '../merge/merge.service.js';
import { DeletedRecordsService } from './deleted-records.service.js';
import { type Note, sentencesFor } from './notes.js';
import { putBack } from './put-back.js';
import type { RestoreDto, RestoredDto } from './restore.dto.js';
import { settle } from './settling.js';

export const notKept = (kind: string) =>
  `That ${kind} cannot be restored. It was erased, merged, deleted for good, or deleted over ${RESTORE_DAYS} days ago.`;

export const addressTaken = (kind: string, holder: string) =>
  `The ${kind} ${holder} now has this email address. Restore with a merge, or change that address first.`;

const justTaken = () => new ConflictException(RACE_LOST);

/** The notes on each entry, by its id. */
type Notes = Map<number, Note[]>;

@Injectable()
export class RestoreService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly deleted: DeletedRecordsService,
    private readonly events: EventBus,
    private readonly merging: MergeService,
    private readonly settings: SettingsService,
  ) {}

  /** One that is already back is no error, so that asking twice is harmless. */
  restore(kind: BinKind, id: number, { merge }: RestoreDto, actor: StaffActor) {
    return inTransaction(this.db, async (tx): Promise<RestoredDto> => {
      const contents = await this.bin.lock(tx);
      const [entry] = await this.find(tx, { kind, recordId: id }, actor);
      if (!entry) {
        const sql = `SELECT FROM ${KIND_TABLES[kind]} WHERE id = $1`;
        if ((await tx.query<unknown[]>(sql, [id])).length === 0)
          throw new NotFoundException(notKept(kind));
        return { count: 0, blocked: 0, notes: [] };
      }
      const holder = entry.addressHolder;
      if (holder && !merge) throw new ConflictException(addressTaken(kind, holder.fullName));
      const notes = holder
        ? await this.bringBackMerging(tx, contents, entry, holder.id, actor)
        : await this.bringBack(tx, contents, [entry]);
      return this.announce(tx, [entry], notes, actor);
    });
  }

  /** Those whose address is taken stay in the bin. Of several with one address, the newest comes back. */
  restoreMany(where: FindOptionsWhere<DeletedRecord>, actor: StaffActor) {
    return inTransaction(this.db, async (tx): Promise<RestoredDto> => {
      const contents = await this.bin.lock(tx);
      const all = await this.find(tx, where, actor);
      const unheld = all.filter(({ addressHolder }) => !addressHolder);
      const byAddress = new Map(unheld.map((one) => [`${one.kind} ${one.email ?? one.id}`, one]));
      const entries = [...byAddress.values()];
      const notes = await this.bringBack(tx, contents, entries);
      const restored = await this.announce(tx, entries, notes, actor);
      const blocked = all.length - entries.length;
      if (blocked > 0)
        restored.notes.unshift(
          `${count(blocked, 'record')} stayed deleted, as a newer one has the same email address. Restore ${blocked === 1 ? 'it by itself' : 'them one at a time'} to merge the two.`,
        );
      return { ...restored, blocked };
    });
  }

  private find(tx: EntityManager, where: FindOptionsWhere<DeletedRecord>, actor: StaffActor) {
    return this.deleted.visibleTo(actor, tx).andWhere(where).orderBy('row.id').getMany();
  }

  private async bringBack(tx: EntityManager, contents: Contents, entries: DeletedRecord[]) {
    const now = this.clock.now();
    const today = calendarDate(now, (await this.settings.get('business', tx)).timeZone);
    const notes: Notes = new Map(entries.map(({ id }) => [id, []]));
    const add = (entryId: number, note: Note, times = 1) =>
      notes.get(entryId)?.push(...Array<Note>(times).fill(note));

    for (const ids of inParts([...notes.keys()])) {
      const rows = await explainViolations(putBack(tx, contents, ids), {
        leads_email_key: justTaken,
        candidates_email_key: justTaken,
      });
      for (const { entryId, note } of await settle(tx, rows, { now, today })) add(entryId, note);
      for (const { table, entryId, fate } of rows)
        if (table === 'applications' && typeof fate === 'object' && !notes.has(fate.waitsFor))
          add(entryId, 'waiting');
      const losses = await tx.find(DeletedRecord, {
        select: { id: true, lostApplications: true, lostDocuments: true },
        where: { id: In(ids) },
      });
      for (const entry of losses)
        for (const loss of ['lostApplications', 'lostDocuments'] as const)
          add(entry.id, loss, entry[loss]);
      await tx.delete(DeletedRecord, { id: In(ids) });
    }
    return notes;
  }

  /** As a later form would have done, the newer record fills its blanks. It also gives the status and owner. */
  private async bringBackMerging(
    tx: EntityManager,
    contents: Contents,
    entry: DeletedRecord,
    otherId: number,
    actor: StaffActor,
  ) {
    assertCan(actor, 'records.merge');
    const kind = entry.kind === 'lead' ? LEAD_RECORD : CANDIDATE_RECORD;
    const { table } = kind;
    // It comes back with a blank address, which the merge fills from the other record.
    await tx.query(
      `UPDATE deleted_rows SET data = data || '{"email": ""}' WHERE table_name = $1 AND row_key = $2`,
      [table, entry.recordId],
    );
    const notes = await this.bringBack(tx, contents, [entry]);
    const read = async (id: number) =>
      (await tx.query<Record<string, unknown>[]>(`SELECT * FROM ${table} WHERE id = $1`, [id]))[0];
    const [before, other] = [await read(entry.recordId), await read(otherId)];
    if (other?.email !== entry.email) throw justTaken();
    const take = ['status', ...(other.assigned_to ? ['assignedTo'] : [])];
    await this.merging.merge(kind, entry.recordId, { otherId, take }, actor, tx);
    // A merge takes consent from where the address came, but here it was given for the same one.
    await tx.query(
      `UPDATE ${table} SET consented_at = $2, consent_source = $3 WHERE id = $1 AND consented_at IS NULL`,
      [entry.recordId, before?.consented_at, before?.consent_source],
    );
    // The merge has settled these two.
    const settled: Note[] = ['setAside', ...(other.assigned_to ? (['owner'] as const) : [])];
    const rest = (notes.get(entry.id) ?? []).filter((note) => !settled.includes(note));
    return notes.set(entry.id, ['merged', ...rest]);
  }

  private async announce(
    tx: EntityManager,
    entries: DeletedRecord[],
    notes: Notes,
    actor: StaffActor,
  ): Promise<RestoredDto> {
    for (const { id, kind, recordId, name } of entries)
      await this.events.publish(tx, {
        type: `${kind}.restored`,
        subject: { type: KIND_SUBJECTS[kind], id: recordId, label: name },
        actor,
        data: { notes: sentencesFor(notes.get(id) ?? [], 1) },
      });
    const all = sentencesFor([...notes.values()].flat(), entries.length);
    return { count: entries.length, blocked: 0, notes: all };
  }
}
