import type { Person, SqlFor } from '../../core/records/personal-data.js';
import { isDeepStrictEqual } from 'node:util';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import { Clock } from '../../platform/clock.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { ProgressOptionsDto } from '../../platform/http/progress.dto.js';
import { Progress } from '../../platform/progress.js';
import { count } from '../../shared/text.js';
import { assertArchivesFinished, unfinishedArchives } from '../resume-archives/unfinished.js';
import { BinnedService, type RequestKind } from './binned.service.js';
import { HoldingsService } from './holdings.service.js';
import { MentionsService, type Survey } from './mentions.service.js';
import { filesNamedAfter } from './named-files.js';
import { findOwnRows } from './own-rows.js';
import { findPerson, type PersonKind } from './person.js';
import { ErasureChoicesDto, HoldingsDto, ErasureReviewDto } from './privacy.dto.js';
import { reviewOf } from './review.js';
import { touched } from './tables.js';

/** Staff wait for a review, so it leaves a longer queue of resumes to the worker: 2,000 take ten minutes. */
const MOST_READ_IN_A_REVIEW = 20;

/** Erases a person. Signed agreements and invoices stay, and so does the hash that remembers an unsubscribe. */
@Injectable()
export class ErasureService {
  readonly progress = new Progress();

  constructor(
    private readonly db: EntityManager,
    private readonly binned: BinnedService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly holdings: HoldingsService,
    private readonly mentions: MentionsService,
    private readonly records: RecordRegistry,
  ) {}

  /** Every table is read before the transaction begins, so that nobody waits on its locks for that. */
  async erase(
    start: RequestKind,
    startId: number,
    choices: ErasureChoicesDto & ProgressOptionsDto,
    actor: Actor,
  ): Promise<HoldingsDto> {
    const stage = (from: number, to: number) => this.progress.stage(choices.progressId, from, to);
    try {
      const found = await this.binned.person(start, startId);
      await assertArchivesFinished(this.db);
      const survey = await this.mentions.survey(this.db, found, stage(0, 90));
      if (survey.unreadResumes > 0)
        throw new ConflictException(
          `Nothing was erased, as they may be in ${count(survey.unreadResumes, 'resume')} still to be read. Try again in a few minutes.`,
        );
      return await inTransaction(this.db, async (tx) => {
        const { kind, id, bin } = await this.binned.find(tx, start, startId);
        // One may have come during the survey. Before their records are found, as it may add to them.
        await assertArchivesFinished(tx);
        const person = await this.findAndLock(tx, kind, id, survey);
        const erased = await this.holdings.count(tx, person);
        await this.events.publish(tx, { type: 'person.erasing', actor, data: { person } });
        await this.eraseOwnRows(tx, person, survey);
        await this.mentions.erase(tx, person, survey, choices, stage(90, 100));
        await bin.save();
        await this.events.publish(tx, { type: 'person.erased', actor, data: { noun: kind.noun } });
        return erased;
      });
    } finally {
      this.progress.end(choices.progressId);
    }
  }

  /** Returns what an erasure would do to other records, for staff to choose from. */
  async review(kind: RequestKind, id: number, progressId?: string): Promise<ErasureReviewDto> {
    try {
      const live = await this.mentions.survey(
        this.db,
        await this.binned.person(kind, id),
        this.progress.stage(progressId, 0, 100),
        MOST_READ_IN_A_REVIEW,
      );
      return await this.binned.read(kind, id, async (tx, { person, bin }) => {
        const survey = await this.mentions.withBinned(tx, live, bin);
        const own = await findOwnRows(tx, this.records.all, person);
        const places = await this.mentions.places(tx, person, survey, own);
        const files = await filesNamedAfter(tx, person, own);
        return {
          ...reviewOf(person, survey.finder.details, places, files),
          unreadResumes: survey.unreadResumes,
          unfinishedZips: await unfinishedArchives(tx),
        };
      });
    } finally {
      this.progress.end(progressId);
    }
  }

  /** Locks their records. Otherwise a proposal could be signed after it was counted as unsigned. */
  private async findAndLock(tx: EntityManager, kind: PersonKind, id: number, { rows }: Survey) {
    await takeLock(tx, 'bookings');
    let person = await findPerson(tx, kind, id);
    // A merge that it waited for may have given them other records, so it looks until nothing is new.
    for (;;) {
      const inOrder = [
        ['client_companies', person.clientIds, 'UPDATE'],
        ['leads', person.leadIds, 'UPDATE'],
        ['job_roles', person.roleIds, 'NO KEY UPDATE'],
        ['candidates', person.candidateIds, 'UPDATE'],
        ['proposals', person.proposalIds, 'UPDATE'],
      ] as const;
      for (const [name, ids, strength] of inOrder) {
        const mentioning = rows
          .filter(({ table }) => table.record.table === name)
          .map(({ key }) => key[0]);
        await tx.query(`SELECT FROM ${name} WHERE id = ANY($1) ORDER BY id FOR ${strength}`, [
          [...ids, ...mentioning],
        ]);
      }
      const locked = await findPerson(tx, kind, id);
      if (isDeepStrictEqual(locked, person)) return person;
      person = locked;
    }
  }

  private async eraseOwnRows(tx: EntityManager, person: Person, { tables }: Survey) {
    const all = await findOwnRows(tx, this.records.all, person);
    for (const { record, cleared } of all) {
      const hasUpdatedAt = tables.find((table) => table.record === record)?.hasUpdatedAt;
      for (const { ids, set } of cleared.filter((one) => one.ids.length > 0)) {
        const parameters: unknown[] = [ids];
        const assignments = Object.entries(set).map(([column, value]) =>
          typeof value === 'function'
            ? `${column} = ${(value as SqlFor)(`$${parameters.push(person.emails)}`)}`
            : `${column} = $${parameters.push(value)}`,
        );
        if (hasUpdatedAt) assignments.push(touched(parameters.push(this.clock.now())));
        await tx.query(
          `UPDATE ${record.table} row SET ${assignments.join(', ')} WHERE id = ANY($1)`,
          parameters,
        );
      }
    }
    for (const { record, deletedIds } of all.filter((one) => one.deletedIds.length > 0))
      await tx.query(`DELETE FROM ${record.table} WHERE id = ANY($1)`, [deletedIds]);
  }
}
