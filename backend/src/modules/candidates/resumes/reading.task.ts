import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Scheduled } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Retry, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { MINUTE } from '../../../shared/dates.js';
import { CAPS, readInChildProcess } from './read-in-child-process.js';
import type { Outcome } from './reader/outcome.js';
import { Resume } from './resume.entity.js';
import { COMMON_SKILLS, suggestFrom } from './suggestions.js';

export const READ_RESUME = defineTask({
  name: 'resume.read',
  label: 'Reading resumes',
  lane: 'resumes',
  describe: (id) => ({ text: `Reading resume ${id}` }),
});

/** A reading that was cut off is repeated no sooner than this. */
const REREAD_AFTER = MINUTE;
const MOST_ATTEMPTS = 3;
/** Fewer than this are a scanner's page numbers. */
const FEWEST_LETTERS = 10;

interface Reading {
  id: number;
  name: string;
  mediaType: string;
  bytes: Buffer;
  attempts: number;
}

/** Reads each new resume's text, for search and suggestions. */
@Injectable()
export class ReadingTask {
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
      const outcome =
        resume.attempts > MOST_ATTEMPTS
          ? { problem: `Reading it failed ${MOST_ATTEMPTS} times.` }
          : await readInChildProcess(resume, CAPS, signal);
      await this.keep(resume, outcome, await this.knownSkills());
      return undefined;
    } catch (error) {
      // A shutdown is no fault of the file's, so it does not use up an attempt.
      const attempts = resume.attempts - Number(signal.aborted);
      await this.db.update(Resume, id, { attempts, nextAttemptAt: this.clock.now() });
      if (!signal.aborted) throw error;
      return { retryAt: this.clock.now() };
    }
  }

  /** It is counted first, so that a file which kills the process is not read for ever. */
  private async countAttempt(id: number): Promise<Reading | undefined> {
    const [[resume]] = await this.db.query<[Reading[]]>(
      `UPDATE resumes SET attempts = attempts + 1, next_attempt_at = $3
       WHERE id = $1 AND status = 'waiting' AND next_attempt_at <= $2
       RETURNING id, name, media_type AS "mediaType", bytes, attempts`,
      [id, this.clock.now(), this.clock.in(REREAD_AFTER)],
    );
    return resume;
  }

  private async keep({ id, name }: Reading, outcome: Outcome, skills: string[]) {
    const text = 'text' in outcome ? outcome.text : '';
    const hasText = text.replace(/\P{L}/gu, '').length >= FEWEST_LETTERS;
    await this.db
      .createQueryBuilder()
      .update(Resume)
      .set({
        ...('problem' in outcome
          ? { status: 'broken', problem: outcome.problem }
          : { status: hasText ? 'read' : 'no_text' }),
        text,
        words: () => 'resume_words(:text)',
        suggestions: suggestFrom(text, name, skills),
      })
      .where({ id })
      .setParameters({ text })
      .execute();
  }

  /** Those that roles ask for come first, as theirs is the spelling that is scored. */
  private async knownSkills(): Promise<string[]> {
    const rows = await this.db.query<{ skill: string }[]>(
      `SELECT skill FROM (
         SELECT unnest(skills) AS skill, true AS is_wanted FROM job_roles
         UNION ALL SELECT unnest(skills), false FROM candidates) known
       GROUP BY skill ORDER BY bool_or(is_wanted) DESC, count(*) DESC, skill LIMIT 1000`,
    );
    return [...rows.map(({ skill }) => skill), ...COMMON_SKILLS];
  }
}
