import { NamedCandidateDto } from '../../modules/candidates/candidate.dto.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField } from '../../platform/http/fields.js';
import { ImportChoicesDto, ImportResultDto } from '../imports/import.dto.js';
import {
  type ArchiveFile,
  type Outcome,
  OUTCOMES,
  type ResumeArchive,
} from './archive.entities.js';

export class ArchiveChoicesDto extends ImportChoicesDto {
  @ChoiceField(['true', 'false'], {
    optional: true,
    description: 'Pass over any spreadsheet in the zip.',
  })
  withoutSpreadsheet?: 'true' | 'false';
}

class ArchiveCountsDto {
  @ResponseField(0, { description: 'Not yet dealt with.' }) pending: number;
  @ResponseField(80, { description: 'Each made a new candidate.' }) created: number;
  @ResponseField(900, { description: 'Each went to a row’s candidate, or a known one.' })
  joined: number;
  @ResponseField(4) already_here: number;
  @ResponseField(12, { description: 'Waiting among the resumes to confirm.' }) to_confirm: number;
  @ResponseField(3, { description: 'Not a resume, or could not be unpacked.' }) skipped: number;
  @ResponseField(1, { description: 'Spreadsheets, and a computer’s own hidden files.' })
  ignored: number;
}

class ArchiveSheetDto extends IdDto {
  @ResponseField('Export/candidates.csv') path: string;
}

const STATUSES = ['ready', 'importing', 'done'] as const;

export class ArchiveDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('resumes.zip') name: string;
  @ResponseField('ready', { enum: STATUSES }) status: (typeof STATUSES)[number];
  @ResponseField(ArchiveCountsDto, { description: 'Its files, by outcome.' })
  counts: ArchiveCountsDto;
  @ResponseField([ArchiveSheetDto], {
    description: 'While it is ready. The first is used by default.',
  })
  spreadsheets: ArchiveSheetDto[];
}

export class UnfinishedArchiveDto extends IdDto {
  @ResponseField('resumes.zip') name: string;
  @ResponseField('ready', { enum: ['ready', 'importing'] }) status: 'ready' | 'importing';
}

export function toArchiveDto(archive: ResumeArchive): ArchiveDto {
  const counts = Object.fromEntries(
    OUTCOMES.map((outcome) => [outcome, archive.counts[outcome] ?? 0]),
  ) as Record<Outcome, number>;
  const status = !archive.startedAt ? 'ready' : counts.pending > 0 ? 'importing' : 'done';
  return present(ArchiveDto, { ...archive, counts, status });
}

export class ArchiveFileDto extends IdDto {
  @ResponseField(7) archiveId: number;
  @ResponseField('Export/Resumes/Sam Okafor.pdf') path: string;
  @ResponseField('joined', { enum: OUTCOMES }) outcome: Outcome;
  @ResponseField('Row 12 names it.', { nullable: true }) reason: string | null;
  @ResponseField(NamedCandidateDto, { nullable: true }) candidate: NamedCandidateDto | null;
  @ResponseField(31, { nullable: true }) resumeId: number | null;
}

export function toArchiveFileDto(file: ArchiveFile): ArchiveFileDto {
  const { outcome, outcomeNow } = file;
  const byStaff = outcomeNow === 'skipped' ? 'Staff deleted it.' : 'Staff confirmed whose it is.';
  const reason = outcome === outcomeNow ? file.reason : byStaff;
  return present(ArchiveFileDto, { ...file, outcome: outcomeNow, reason });
}

export class ArchiveImportDto {
  @ResponseField(ImportResultDto, { nullable: true, description: 'Its rows, if there is one.' })
  spreadsheet: ImportResultDto | null;
  @ResponseField(900, { description: 'Files that go to a row.' }) namedFiles: number;
  @ResponseField(96, { description: 'Files that will be read to find whose they are.' })
  otherFiles: number;
  @ResponseField(['Resume file'], { description: 'The headings of the columns that name files.' })
  fileColumns: string[];
}
