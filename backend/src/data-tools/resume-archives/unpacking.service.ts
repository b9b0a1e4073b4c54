import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { EntityManager } from 'typeorm';
import { asResume } from '../../modules/candidates/resumes/resume-kind.js';
import { Clock } from '../../platform/clock.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { Progress } from '../../platform/progress.js';
import { LIMITS } from '../../shared/limits.js';
import { ArchiveFile, ResumeArchive } from './archive.entities.js';
import {
  baseNameOf,
  isForPrograms,
  isHidden,
  isOtherPaper,
  isSpreadsheet,
  storableName,
} from './file-names.js';
import type { SentZip } from './zip-upload.js';
import { filesIn, tooManyFiles, type Zipped } from './zip.js';

type Unpacked = Pick<ArchiveFile, 'outcome' | 'reason' | 'bytes'>;

const skipped = (reason: string): Unpacked => ({ outcome: 'skipped', reason, bytes: null });

/** What can be said of a file without unpacking it. */
function atSight({ path, size }: Zipped): Unpacked | undefined {
  if (isHidden(path))
    return { outcome: 'ignored', reason: 'It is a computer’s own hidden file.', bytes: null };
  if (/\.(zip|7z|rar)$/i.test(path))
    return skipped('It is an archive too. Import it as a zip of its own.');
  if (isForPrograms(path)) return skipped('It is not a resume.');
  const most = isSpreadsheet(path) ? LIMITS.importMegabytes : LIMITS.resumeMegabytes;
  return size > most * 1e6 ? skipped(`It is larger than the limit of ${most} MB.`) : undefined;
}

async function unpack({ path, read }: Zipped): Promise<Unpacked> {
  const bytes = await read();
  if (!bytes) return skipped('It is damaged in the zip.');
  if (isSpreadsheet(path)) return { outcome: 'ignored', reason: 'It is a spreadsheet.', bytes };
  try {
    asResume({ name: baseNameOf(path), bytes });
    return { outcome: 'pending', reason: null, bytes };
  } catch (error) {
    if (error instanceof FieldErrors) return skipped(`${error.message.split('. ')[0] ?? ''}.`);
    throw error;
  }
}

function assertUsable(files: Zipped[]) {
  const refusal = (file: string, status = 400) => new FieldErrors({ file }, status);
  const seen = files.filter(({ path }) => !isHidden(path));
  if (seen.length > LIMITS.archiveFiles) throw tooManyFiles();
  if (seen.some(({ path }) => ['[Content_Types].xml', 'META-INF/manifest.xml'].includes(path)))
    throw refusal('This is one document or workbook, not a zip of resumes.');
  const { problem } = seen.find((file) => file.problem) ?? {};
  if (problem) throw refusal(`The zip cannot be opened. ${problem}`);
  const size = files.reduce((sum, file) => sum + (atSight(file) ? 0 : file.size), 0);
  if (size > LIMITS.archiveUnpackedMegabytes * 1e6) {
    const most = LIMITS.archiveUnpackedMegabytes.toLocaleString('en-AU');
    throw refusal(
      `The zip unpacks to more than the limit of ${most} MB. Split it, and import each part.`,
      413,
    );
  }
}

/** The first file that a person is given becomes their main resume, so that is their newest. */
const byLikeliestMain = (a: Zipped, b: Zipped) =>
  Number(isHidden(a.path)) - Number(isHidden(b.path)) ||
  Number(isOtherPaper(a.path)) - Number(isOtherPaper(b.path)) ||
  b.changedAt.getTime() - a.changedAt.getTime();

/** Moves a zip's files into the database, where any process can import them. */
@Injectable()
export class UnpackingService {
  readonly progress = new Progress();
  /** So that a process holds one file in memory, and one connection. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Returns the archive's id. Nothing reaches the pool yet. */
  async receive({ originalname, handle }: SentZip, progressId?: string): Promise<number> {
    const files = (await filesIn(handle)).sort(byLikeliestMain);
    assertUsable(files);
    const onProgress = this.progress.stage(progressId, 0, 100);
    const name = storableName(originalname) || 'a zip';
    const store = async (tx: EntityManager) => {
      const createdAt = this.clock.now();
      const archiveId = await insertRow(tx, ResumeArchive, { name, createdAt });
      let hasResume = false;
      for (const [at, file] of files.entries()) {
        const unpacked = atSight(file) ?? (await unpack(file));
        await insertRow(tx, ArchiveFile, { ...unpacked, archiveId, path: file.path, createdAt });
        hasResume ||= unpacked.outcome === 'pending';
        onProgress((at + 1) / files.length);
      }
      if (hasResume) return archiveId;
      const example = files.find(({ path }) => !isHidden(path));
      const why = example && (atSight(example) ?? (await unpack(example))).reason;
      const more = why ? ` Of ${baseNameOf(example.path)}: ${why}` : '';
      throw new FieldErrors({ file: `The zip has no resume that can be read.${more}` });
    };
    try {
      return await this.inTurn(() => inTransaction(this.db, store, { mayIdle: true }));
    } finally {
      this.progress.end(progressId);
    }
  }
}
