import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction, repeatIfRaceLost } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { Progress } from '../../platform/progress.js';
import { calendarDate } from '../../shared/dates.js';
import { can } from '../../shared/permissions.js';
import { findLayout, type Layout, missingFrom } from './columns.js';
import type { OrderHints } from './date-orders.js';
import { DraftReader, monthFirstFieldsOf } from './drafts.js';
import { Findings, quoted } from './findings.js';
import { targetsOf } from './headings.js';
import type {
  ImportChoicesDto,
  ImportColumnsDto,
  ImportOptionsDto,
  ImportResultDto,
} from './import.dto.js';
import { MappingMemory } from './memory/mapping-memory.js';
import { outcomeOf } from './outcome.js';
import { Plan } from './plan.js';
import { isFilled, refusal } from './reading/sheet.js';
import { RolePlan } from './roles/role-plan.js';
import { writeRoles } from './roles/write-roles.js';
import { skippedFileOf } from './skipped-file.js';
import { Writer } from './writer.js';

/** Work that goes in with an import or not at all, such as a zip's resumes. A preview is only planned. */
export interface Companion {
  planned: (tx: EntityManager, plan: Plan, layout: Layout, findings: Findings) => Promise<void>;
  written: (tx: EntityManager) => Promise<void>;
}

interface Upload extends ImportChoicesDto, ImportOptionsDto {
  bytes: Buffer;
  fileName: string;
  companion?: Companion;
}

interface Opened {
  layout: Layout;
  dateOrder: OrderHints;
  memory: MappingMemory;
}

@Injectable()
export class ImportsService {
  private readonly progress = new Progress();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async columns(
    kind: ImportKind,
    bytes: Buffer,
    { sheet }: ImportChoicesDto,
  ): Promise<ImportColumnsDto> {
    const layout = await findLayout(kind, bytes, sheet ?? undefined);
    const { mapping } = await new MappingMemory(kind, layout).recall(this.db);
    const examplesIn = (column: number) =>
      layout.sample
        .map(({ cells }) => cells[column] ?? '')
        .filter(isFilled)
        .slice(0, 3)
        .map((cell) => cell.slice(0, 100).toWellFormed());
    return {
      format: layout.sheet.format,
      sheet: layout.sheet.name ?? null,
      sheets: layout.sheetNames,
      headingRow: layout.headingRow,
      columns: layout.headings.map((heading, column) => ({
        heading,
        examples: examplesIn(column),
        field: mapping[column] ?? '',
        guess: layout.mapping[column] ?? '',
      })),
      fields: targetsOf(kind).map(({ name, label }) => ({ name, label })),
    };
  }

  progressOf(id: string): number | null {
    return this.progress.of(id);
  }

  /** One at a time in a process, since each holds its file's rows in memory. */
  async run(kind: ImportKind, upload: Upload, actor: StaffActor): Promise<ImportResultDto> {
    const guessed = await findLayout(kind, upload.bytes, upload.sheet ?? undefined);
    const memory = new MappingMemory(kind, guessed);
    const recalled = await memory.recall(this.db);
    const layout = withMapping(kind, { ...guessed, mapping: recalled.mapping }, upload.mapping);
    const dateOrder = { chosen: upload.dateOrder, remembered: recalled.dateOrder };
    const result = this.queue.then(() =>
      repeatIfRaceLost(() => this.importRows(kind, { layout, dateOrder, memory }, upload, actor)),
    );
    this.queue = result.catch(() => undefined).then(() => this.progress.end(upload.progressId));
    return result;
  }

  private async importRows(kind: ImportKind, opened: Opened, upload: Upload, actor: StaffActor) {
    const { layout, dateOrder, memory } = opened;
    const isReal = upload.dryRun !== 'true';
    const scale = isReal ? 1 : 2.5;
    const stage = (from: number, to: number) =>
      this.progress.stage(upload.progressId, from * scale, to * scale);
    const { timeZone } = await this.settings.get('business');
    const findings = new Findings();
    for (const name of layout.otherLists) {
      findings.warn(
        `Only the sheet ${quoted(layout.sheet.name ?? '')} is read. ${quoted(name)} looks like a list too.`,
      );
    }
    const reader = new DraftReader(kind, layout, findings, {
      timeZone,
      dateOrder,
      staff: await this.staffByName(kind),
    });
    const drafts = await reader.readAll(stage(0, 30));

    const plan = kind.noun === 'role' ? new RolePlan(findings) : new Plan(kind, findings);
    await inTransaction(
      this.db,
      async (tx) => {
        if (isReal) await takeLock(tx, 'imports');
        await plan.add(tx, drafts, stage(30, 40));
        if (plan instanceof Plan) await upload.companion?.planned(tx, plan, layout, findings);
        if (!isReal) return;
        const now = this.clock.now();
        const { fileName } = upload;
        const occasion = { actor, fileName, now, today: calendarDate(now, timeZone) };
        if (plan instanceof RolePlan) await writeRoles(tx, plan, occasion, stage(40, 100));
        else await new Writer(tx, kind, occasion).write(plan, stage(40, 100));
        await memory.remember(tx, {
          mapping: layout.mapping,
          dateOrder: dateOrder.chosen ?? dateOrder.remembered,
        });
        await upload.companion?.written(tx);
        if (plan.unsubscribed.length > 0)
          await this.events.publish(tx, { type: 'address.unsubscribes_imported', actor });
        const [created, updated] = [plan.created.length, plan.updated.length];
        const unsubscribed = plan.unsubscribed.length;
        if (created + updated + unsubscribed === 0) return;
        await this.events.publish(tx, {
          type: 'file.imported',
          actor,
          data: { noun: kind.noun, fileName, created, updated, unsubscribed },
        });
        // Or the first lists after a large import would be planned for an empty table.
        if (created > 1_000) await tx.query(`ANALYZE ${kind.table}, activity`);
      },
      { mayIdle: true, isTriedOnce: true },
    );

    reader.leftOut.report(findings);
    const { skipped, warnings, reasons } = findings;
    const { dateColumns } = reader;
    const skips = { reasons, monthFirstFields: monthFirstFieldsOf(dateColumns) };
    const wantsFile = upload.withSkippedFile === 'true' && skipped.length > 0;
    return {
      ...outcomeOf(kind, plan),
      dateColumns,
      skipped,
      warnings,
      skippedFile: wantsFile ? await skippedFileOf(kind, layout, skips) : undefined,
    };
  }

  /** Returns those who may be assigned this kind of record. A name that two share names neither. */
  private async staffByName(kind: ImportKind) {
    const team = (await this.staff.allActive(this.db)).filter(({ role }) =>
      can(role, kind.permission),
    );
    const pairs = team.flatMap(({ id, email, name, firstName }) =>
      [...new Set([email, name, firstName])].map((key) => [key.toLowerCase(), id] as const),
    );
    return new Map(pairs.filter(([key]) => pairs.filter(([other]) => other === key).length === 1));
  }
}

function withMapping(kind: ImportKind, layout: Layout, given?: string | null): Layout {
  const mapping = given ? parseMapping(kind, given, layout.headings.length) : layout.mapping;
  const missing = missingFrom(kind, mapping);
  if (!missing) return { ...layout, mapping };
  const headings = layout.headings.filter(Boolean).slice(0, 12).map(quoted).join(', ');
  throw refusal(
    `No column has been matched to ${missing}. ${headings ? `The headings are ${headings}.` : 'The file has no heading row.'}`,
  );
}

function parseMapping(kind: ImportKind, given: string, width: number): string[] {
  const names: unknown[] = ['', ...targetsOf(kind).map(({ name }) => name)];
  try {
    const mapping: unknown = JSON.parse(given);
    if (
      Array.isArray(mapping) &&
      mapping.length === width &&
      mapping.every((name) => names.includes(name))
    )
      return mapping as string[];
  } catch {
    // Refused below, like a list with the wrong entries.
  }
  throw new FieldErrors({
    mapping: `The mapping must be a JSON list with an entry for each of the ${width} columns, each blank or one of: ${names.slice(1).join(', ')}`,
  });
}
