import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { Clock } from '../../platform/clock.js';
import { findRow, lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { BYTE_ORDER_MARK, guarded, toCsv } from '../../platform/files/cells.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { notFound } from '../../platform/http/errors.js';
import type { SentFile } from '../../platform/http/upload.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { byChoice, byInteger, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { sentenceCase } from '../../shared/text.js';
import type { ImportOptionsDto } from '../imports/import.dto.js';
import { type Companion, ImportsService } from '../imports/imports.service.js';
import { type ArchiveChoicesDto, type ArchiveImportDto, toArchiveFileDto } from './archive.dto.js';
import { ArchiveFile, outcomeNowOf, OUTCOMES, ResumeArchive } from './archive.entities.js';
import { baseNameOf } from './file-names.js';
import { IMPORT_FILE, tasksFor } from './importing.task.js';
import { NamedFiles, spareShared } from './named-files.js';

export const ARCHIVE_LIST: ListSpec = {
  name: 'resume-archives',
  sort: [],
  filters: {},
  search: { text: ['row.name'] },
};

export const ARCHIVE_FILE_LIST: ListSpec = {
  name: 'archive-files',
  sort: ['path'],
  filters: {
    archiveId: byInteger('row.archive_id'),
    outcome: byChoice(outcomeNowOf('row'), OUTCOMES),
  },
  search: { text: ['row.path'] },
};

export const ALREADY_STARTED = 'This zip’s import has already been started.';

@Injectable()
export class ArchivesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly imports: ImportsService,
    private readonly tasks: TaskQueue,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(ResumeArchive, 'row'), query);
  }

  files(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(ArchiveFile, 'row'), query);
  }

  get(id: number): Promise<ResumeArchive> {
    return findRow(this.db, ResumeArchive, id, 'zip');
  }

  async spreadsheet(fileId: number, ifGone: Error = notFound('spreadsheet')): Promise<SentFile> {
    const select = { id: true, path: true, bytes: true };
    const file = await this.db.findOne(ArchiveFile, {
      select,
      where: { id: fileId, outcome: 'ignored' },
    });
    if (!file?.bytes) throw ifGone;
    return { name: baseNameOf(file.path), bytes: file.bytes };
  }

  /** The spreadsheet's rows go in, and the files are queued, together or not at all. */
  async start(
    id: number,
    { withoutSpreadsheet, ...options }: ArchiveChoicesDto & ImportOptionsDto,
    given: SentFile | undefined,
    actor: StaffActor,
  ): Promise<ArchiveImportDto> {
    const {
      startedAt,
      spreadsheets: [own],
    } = await this.get(id);
    if (startedAt) throw new ConflictException(ALREADY_STARTED);
    const files = await this.db.find(ArchiveFile, {
      select: { id: true, path: true },
      where: { archiveId: id, outcome: 'pending' },
    });
    const sheet =
      given ??
      (own && withoutSpreadsheet !== 'true'
        ? await this.spreadsheet(own.id, new ConflictException(ALREADY_STARTED))
        : undefined);
    if (!sheet) {
      if (options.dryRun !== 'true')
        await inTransaction(this.db, (tx) => this.queue(tx, id, files, actor));
      return { spreadsheet: null, namedFiles: 0, otherFiles: files.length, fileColumns: [] };
    }

    let named: NamedFiles | undefined;
    const companion: Companion = {
      async planned(tx, plan, layout, findings) {
        await spareShared(tx, plan, findings);
        named = await NamedFiles.find(files, plan, layout, findings);
      },
      written: async (tx) => {
        await this.queue(tx, id, files, actor, sheet.bytes);
        await named?.save(tx);
      },
    };
    const upload = { ...options, bytes: sheet.bytes, fileName: sheet.name || 'a file', companion };
    const spreadsheet = await this.imports.run(CANDIDATE_RECORD, upload, actor);
    const namedFiles = named?.count ?? 0;
    return {
      spreadsheet,
      namedFiles,
      otherFiles: files.length - namedFiles,
      fileColumns: named?.columns ?? [],
    };
  }

  /** It stops an import that is under way. What has gone in stays. */
  async remove(id: number): Promise<{ id: number }> {
    const { affected } = await this.db.delete(ResumeArchive, id);
    if (!affected) throw notFound('zip');
    return { id };
  }

  async report(id: number): Promise<NamedBytes> {
    const { name } = await this.get(id);
    const files = await this.db.find(ArchiveFile, {
      where: { archiveId: id },
      order: { path: 'ASC' },
    });
    const rows = files
      .map(toArchiveFileDto)
      .map(({ path, outcome, reason, candidate }) => [
        guarded(path),
        sentenceCase(outcome),
        reason,
        guarded(candidate?.fullName ?? ''),
        candidate?.id,
      ]);
    const csv = toCsv([['File', 'Outcome', 'Why', 'Candidate', 'Firstday ID'], ...rows]);
    return {
      name: `${name.replace(/\.zip$/i, '')}-report.csv`,
      mediaType: 'text/csv; charset=utf-8',
      bytes: Buffer.from(BYTE_ORDER_MARK + csv),
    };
  }

  private async queue(
    tx: EntityManager,
    id: number,
    files: { id: number }[],
    actor: StaffActor,
    sheet?: Buffer,
  ) {
    const { name, startedAt } = await lockRow(tx, ResumeArchive, id, 'zip');
    if (startedAt) throw new ConflictException(ALREADY_STARTED);
    await tx.update(ResumeArchive, id, {
      startedAt: this.clock.now(),
      startedBy: staffIdOf(actor),
    });
    await tx.query(
      `UPDATE archive_files SET bytes = NULL,
         reason = CASE WHEN bytes = $2 THEN 'Its rows were imported.' ELSE 'It is a spreadsheet that was not used.' END
       WHERE archive_id = $1 AND outcome = 'ignored' AND bytes IS NOT NULL`,
      [id, sheet ?? null],
    );
    await this.tasks.add(tx, IMPORT_FILE, tasksFor(files));
    await this.events.publish(tx, {
      type: 'archive.started',
      actor,
      data: { name, files: files.length },
    });
  }
}
