import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { Rounds } from '../../../platform/rounds.js';
import { MINUTE } from '../../../shared/dates.js';
import { CAPS, readInChildProcess } from './read-in-child-process.js';
import type { Outcome } from './reader/outcome.js';
import { Resume } from './resume.entity.js';
import { COMMON_SKILLS, suggestFrom } from './suggestions.js';

/** Longer than a reading may take. */
const LEASE = MINUTE;
const MOST_ATTEMPTS = 3;
/** Fewer than this are a scanner's page numbers. */
const FEWEST_LETTERS = 10;

interface Claimed {
  id: number;
  name: string;
  mediaType: string;
  bytes: Buffer;
  attempts: number;
}

/** Reads waiting resumes, one at a time. Any number of processes may run it. */
@Injectable()
export class ReadingTask implements BeforeApplicationShutdown {
  private readonly rounds = new Rounds('Resumes', () => this.drain());
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  @Interval(1_000)
  readDue(): Promise<void> {
    return this.rounds.run();
  }

  beforeApplicationShutdown() {
    this.stopping.abort();
    return this.rounds.stop();
  }

  private async drain() {
    let skills: string[] | undefined;
    while (!this.rounds.isStopping) {
      const resume = await this.claim();
      if (!resume) return;
      const outcome =
        resume.attempts > MOST_ATTEMPTS
          ? { problem: `Reading it failed ${MOST_ATTEMPTS} times.` }
          : await readInChildProcess(resume, CAPS, this.stopping.signal);
      await this.keep(resume, outcome, (skills ??= await this.knownSkills()));
    }
  }

  private async claim(): Promise<Claimed | undefined> {
    const [[resume]] = await this.db.query<[Claimed[]]>(
      `UPDATE resumes SET attempts = attempts + 1, next_attempt_at = $2
       WHERE id = (SELECT id FROM resumes WHERE status = 'waiting' AND next_attempt_at <= $1
                   ORDER BY next_attempt_at, id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
       RETURNING id, name, media_type AS "mediaType", bytes, attempts`,
      [this.clock.now(), this.clock.in(LEASE)],
    );
    return resume;
  }

  private async keep({ id, name }: Claimed, outcome: Outcome, skills: string[]) {
    const text = 'text' in outcome ? outcome.text : '';
    const hasText = text.replace(/\P{L}/gu, '').length >= FEWEST_LETTERS;
    await this.db
      .createQueryBuilder()
      .update(Resume)
      .set({
        ...('problem' in outcome
          ? { status: 'broken', problem: outcome.problem }
          : { status: hasText ? 'read' : 'no_text' }),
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
