import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Scheduled } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { type NewTask, TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Retry, type Task } from '../../core/tasks/task.js';
import { asResume } from '../../modules/candidates/resumes/resume-kind.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { ResumesService } from '../../modules/candidates/resumes/resumes.service.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DAY } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { ArchiveFile } from './archive.entities.js';
import { baseNameOf } from './file-names.js';
import { FilingService } from './filing.service.js';

export const IMPORT_FILE = defineTask({
  name: 'archive.import_file',
  label: 'Importing zips of resumes',
  lane: 'resumes',
});

/** Behind all reading, so that an applicant's resume does not wait for thousands of these. */
export const tasksFor = (files: { id: number }[]): NewTask[] =>
  files.map(({ id }) => ({ id, priority: 'low' }));

/** For a resume that another process is reading. */
const LOOK_AGAIN_AFTER = 2_000;

/** Takes each file in two runs: one hands it to the reader, and the next files it by what was read. */
@Injectable()
export class ImportingTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly filing: FilingService,
    private readonly resumes: ResumesService,
    private readonly tasks: TaskQueue,
  ) {}

  /** Forgets old zips, and queues the files that a restore left with no task. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    await this.db.query(
      'DELETE FROM resume_archives WHERE (started_at IS NULL AND created_at < $1) OR started_at < $2',
      [this.clock.in(-DAY), this.clock.in(-LIMITS.archiveReportDays * DAY)],
    );
    const files = await this.db.query<{ id: number }[]>(
      `SELECT file.id FROM resume_archives archive JOIN archive_files file ON file.archive_id = archive.id
       WHERE started_at IS NOT NULL AND outcome = 'pending'`,
    );
    await this.tasks.add(this.db, IMPORT_FILE, tasksFor(files));
  }

  @OnTask(IMPORT_FILE)
  async importFile({ id }: Task): Promise<Retry | undefined> {
    const retry = await inTransaction(this.db, (tx) => this.handToReader(tx, id));
    if (!retry) await inTransaction(this.db, (tx) => this.filing.file(tx, id));
    return retry;
  }

  /** Returns when to look again, if the file has yet to be read. */
  private async handToReader(tx: EntityManager, id: number): Promise<Retry | undefined> {
    // Locked, so that no resume comes out of a zip once it has been discarded.
    const file = await tx.findOne(ArchiveFile, {
      select: { id: true, path: true, bytes: true, resumeId: true },
      where: { id, outcome: 'pending' },
      lock: { mode: 'for_no_key_update' },
    });
    if (!file?.bytes) {
      const isWaiting = await tx.existsBy(Resume, { id: file?.resumeId ?? 0, status: 'waiting' });
      return isWaiting ? { retryAt: this.clock.in(LOOK_AGAIN_AFTER) } : undefined;
    }
    const named = asResume({ name: baseNameOf(file.path), bytes: file.bytes });
    const resume = await this.resumes.receive(named, tx);
    await tx.update(ArchiveFile, id, { resumeId: resume.id, bytes: null });
    return resume.status === 'waiting' ? { retryAt: this.clock.now() } : undefined;
  }
}
