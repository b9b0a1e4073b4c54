import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { EntityManager, In, LessThan, Not } from 'typeorm';
import { Scheduled } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Retry, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import type { OnProgress } from '../../../platform/progress.js';
import { MINUTE } from '../../../shared/dates.js';
import { withErasuresOf } from './erasures.js';
import { CAPS, readInChildProcess } from './read-in-child-process.js';
import type { Line } from './reader/outcome.js';
import { Resume, type ResumeStatus } from './resume.entity.js';
import { claimsOf, suggestFrom } from './suggestions.js';

export const READ_RESUME = defineTask({
  name: 'resume.read',
  label: 'Reading resumes',
  lane: 'resumes',
  describe: (id) => ({ text: `Reading resume ${id}` }),
});

/** Raise it when the reader improves, and every stored resume is read again. */
export const READER_VERSION = 2;
/** About as many as can be read in the minute before more are queued. */
const OUTDATED_AT_ONCE = 200;
const IS_DUE = `(status = 'waiting' OR reader_version < ${READER_VERSION})`;

/** A reading that was cut off is repeated no sooner than this. */
const REREAD_AFTER = MINUTE;
const MOST_ATTEMPTS = 3;
/** Anyone may apply, so applicants' files can hold a request up for only this long. */
const TIME_FOR_APPLICANTS = 10_000;
/** Fewer than this are a scanner's page numbers. */
const FEWEST_LETTERS = 10;

interface Reading {
  id: number;
  mediaType: string;
  bytes: Buffer;
  status: ResumeStatus;
  attempts: number;
}

/** Reads each resume's text, for search and suggestions. */
@Injectable()
export class ReadingTask {
  /** So that requests add only one reader's memory to the worker's. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly tasks: TaskQueue,
  ) {}

  /** Resumes that came with an upgrade or a restore have no task yet. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const waiting = await this.db.find(Resume, {
      select: { id: true },
      where: { status: 'waiting' },
    });
    await this.tasks.add(this.db, READ_RESUME, waiting);
    const outdated = await this.db.find(Resume, {
      select: { id: true },
      where: { status: Not('waiting'), readerVersion: LessThan(READER_VERSION) },
      order: { id: 'DESC' },
      take: OUTDATED_AT_ONCE,
    });
    const behindNewOnes = outdated.map(({ id }) => ({ id, priority: 'low' as const }));
    await this.tasks.add(this.db, READ_RESUME, behindNewOnes);
  }

  @OnTask(READ_RESUME)
  async read({ id, signal }: Task): Promise<Retry | undefined> {
    const resume = await this.countAttempt(id);
    if (!resume) {
      const select = { id: true, nextAttemptAt: true };
      const early = await this.db.findOne(Resume, { select, where: { id, status: 'waiting' } });
      return early ? { retryAt: early.nextAttemptAt } : undefined;
    }
    try {
      await this.readAndKeep(resume, signal);
      return undefined;
    } catch (error) {
      // A shutdown is no fault of the file's, so it does not use up an attempt.
      const attempts = resume.attempts - Number(signal.aborted);
      await this.db.update(Resume, id, { attempts, nextAttemptAt: this.clock.now() });
      if (!signal.aborted) throw error;
      return { retryAt: this.clock.now() };
    }
  }

  /**
   * Reads the waiting resumes without the queue, apart from those of some candidates. It starts at the
   * far end from the worker. If both read one, the second changes nothing.
   * Returns how many are left unread, not counting applicants'. Past `most` of those, it reads none.
   */
  async readWaiting(exceptOf: number[], onProgress: OnProgress, most = Infinity): Promise<number> {
    const waiting = await this.db.query<Pick<Resume, 'id' | 'isFromApplicant'>[]>(
      `SELECT id, is_from_applicant AS "isFromApplicant" FROM resumes
       WHERE status = 'waiting' AND coalesce(candidate_id, 0) <> ALL($1)
       ORDER BY is_from_applicant DESC, id DESC`,
      [exceptOf],
    );
    const fromStaff = waiting.filter((one) => !one.isFromApplicant).map(({ id }) => id);
    if (fromStaff.length > most) return fromStaff.length;
    const until = this.clock.in(TIME_FOR_APPLICANTS);
    for (const [at, { id, isFromApplicant }] of waiting.entries()) {
      if (isFromApplicant && this.clock.now() > until) continue;
      // The worker meets the same fault, and it is the one that retries and alerts staff.
      await this.inTurn(() => this.readIfWaiting(id)).catch(() => undefined);
      onProgress((at + 1) / waiting.length);
    }
    return this.db.countBy(Resume, { id: In(fromStaff), status: 'waiting' });
  }

  private async readIfWaiting(id: number) {
    const select = { id: true, mediaType: true, bytes: true, status: true, attempts: true };
    const resume = await this.db.findOne(Resume, { select, where: { id, status: 'waiting' } });
    if (resume) await this.readAndKeep(resume);
  }

  private async readAndKeep(resume: Reading, signal?: AbortSignal) {
    // One that is being read again has the attempts of its first reading too.
    const outcome =
      resume.attempts > MOST_ATTEMPTS * (resume.status === 'waiting' ? 1 : 2)
        ? { problem: `Reading it failed ${MOST_ATTEMPTS} times.` }
        : await readInChildProcess(resume, CAPS, signal);
    await this.keep(resume.id, outcome);
  }

  /** It is counted first, so that a file which kills the process is not read for ever. */
  private async countAttempt(id: number): Promise<Reading | undefined> {
    const [[resume]] = await this.db.query<[Reading[]]>(
      `UPDATE resumes SET attempts = attempts + 1, next_attempt_at = $3
       WHERE id = $1 AND ${IS_DUE} AND next_attempt_at <= $2
       RETURNING id, media_type AS "mediaType", bytes, status, attempts`,
      [id, this.clock.now(), this.clock.in(REREAD_AFTER)],
    );
    return resume;
  }

  /** Stores what was read from a resume, and what that suggests. */
  async keep(id: number, outcome: { lines: Line[] } | { problem: string }): Promise<void> {
    const skills = await this.skillsInUse();
    return inTransaction(this.db, async (tx) => {
      // Locked, so that an erasure comes wholly before this or wholly after it.
      const [held] = await tx.query<
        { name: string; status: ResumeStatus; words: string[] | null }[]
      >(
        `SELECT name, status, tsvector_to_array(words) AS words FROM resumes WHERE id = $1 FOR NO KEY UPDATE`,
        [id],
      );
      if (!held) return;
      const lines = withErasuresOf(held.words ?? [], 'lines' in outcome ? outcome.lines : []);
      const text = lines.map((line) => line.text).join('\n');
      const hasText = text.replace(/\P{L}/gu, '').length >= FEWEST_LETTERS;
      const problem = 'problem' in outcome ? outcome.problem : null;
      const done = { readerVersion: READER_VERSION, attempts: 0 };
      // What an earlier reader could read stays searchable.
      if (!hasText && held.status === 'read') {
        await tx.update(Resume, id, done);
        return;
      }
      const suggestions = suggestFrom(lines, held.name, skills, this.clock.now());
      await tx
        .createQueryBuilder()
        .update(Resume)
        .set({
          ...done,
          status: problem ? 'broken' : hasText ? 'read' : 'no_text',
          problem,
          text,
          words: () => 'resume_words(:text)',
          claims: () => 'resume_words(:claims)',
          suggestions,
        })
        .where({ id })
        .setParameters({ text, claims: claimsOf(lines, suggestions) })
        .execute();
    });
  }

  /** Those that roles ask for come first, as theirs is the spelling that is scored. */
  private async skillsInUse(): Promise<string[]> {
    const rows = await this.db.query<{ skill: string }[]>(
      `SELECT skill FROM (
         SELECT unnest(skills) AS skill, true AS is_wanted FROM job_roles
         UNION ALL SELECT unnest(skills), false FROM candidates) known
       GROUP BY skill ORDER BY bool_or(is_wanted) DESC, count(*) DESC, skill LIMIT 1000`,
    );
    return rows.map(({ skill }) => skill);
  }
}
