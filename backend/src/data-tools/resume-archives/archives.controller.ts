import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { asDownload, asUntrustedDownload } from '../../platform/files/files.service.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { ProgressOptionsDto } from '../../platform/http/progress.dto.js';
import { OptionalFile, type SentFile, Upload } from '../../platform/http/upload.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { LIMITS } from '../../shared/limits.js';
import { ImportOptionsDto, ImportProgressDto } from '../imports/import.dto.js';
import {
  ArchiveChoicesDto,
  ArchiveDto,
  ArchiveFileDto,
  ArchiveImportDto,
  toArchiveDto,
  toArchiveFileDto,
} from './archive.dto.js';
import {
  ALREADY_STARTED,
  ARCHIVE_FILE_LIST,
  ARCHIVE_LIST,
  ArchivesService,
} from './archives.service.js';
import { UnpackingService } from './unpacking.service.js';
import { type SentZip, UploadedZip, ZipUpload } from './zip-upload.js';

const MayImportResumes = () => Requires('records.import', 'hiring.manage');

@ApiTags('Importing')
@Controller('api/admin')
export class ArchivesController {
  constructor(
    private readonly archives: ArchivesService,
    private readonly unpacking: UnpackingService,
  ) {}

  @Post('resume-archives')
  @MayImportResumes()
  @ZipUpload()
  @Operation('Upload a zip of resumes', ArchiveDto, {
    status: 201,
    description: 'It is unpacked and held for a day. Nothing joins the pool until it is imported.',
  })
  async receive(@UploadedZip() zip: SentZip, @Query() { progressId }: ProgressOptionsDto) {
    return toArchiveDto(await this.archives.get(await this.unpacking.receive(zip, progressId)));
  }

  @Get('archive-uploads/:progressId')
  @MayImportResumes()
  @Operation('Read how much of a zip has been unpacked', ImportProgressDto)
  progress(@Param('progressId') id: string): ImportProgressDto {
    return { percent: this.unpacking.progress.of(id) };
  }

  @Get('resume-archives')
  @MayImportResumes()
  @ListOperation('List zips of resumes', ArchiveDto, ARCHIVE_LIST)
  async list(@Listing(ARCHIVE_LIST) query: ListQuery) {
    return (await this.archives.list(query)).map(toArchiveDto);
  }

  @Get('resume-archives/:id')
  @MayImportResumes()
  @Operation('Read how far a zip’s import has got', ArchiveDto)
  async get(@Id('zip') id: number) {
    return toArchiveDto(await this.archives.get(id));
  }

  @Post('resume-archives/:id/import')
  @MayImportResumes()
  @Upload(LIMITS.importMegabytes, ArchiveChoicesDto)
  @Operation('Import a zip’s resumes', ArchiveImportDto, {
    description:
      '`file` is a spreadsheet of candidates, by default the zip’s own. Its rows go in at once, and the resumes follow in the background.',
    errors: { 409: ALREADY_STARTED },
  })
  start(
    @Id('zip') id: number,
    @Body() choices: ArchiveChoicesDto,
    @Query() options: ImportOptionsDto,
    @CurrentStaff() staff: StaffActor,
    @OptionalFile() file?: SentFile,
  ) {
    return this.archives.start(id, { ...choices, ...options }, file, staff);
  }

  @Get('resume-archives/:id/report')
  @MayImportResumes()
  @Operation('Download what became of each file of a zip', 'text/csv')
  async report(@Id('zip') id: number) {
    return asDownload(await this.archives.report(id));
  }

  @Delete('resume-archives/:id')
  @MayImportResumes()
  @Operation('Discard a zip and its report', IdDto, {
    description:
      'An import that is under way stops. Candidates and resumes that have gone in stay.',
  })
  remove(@Id('zip') id: number) {
    return this.archives.remove(id);
  }

  @Get('archive-files')
  @MayImportResumes()
  @ListOperation(
    'List the files of zips, and what became of each',
    ArchiveFileDto,
    ARCHIVE_FILE_LIST,
  )
  async files(@Listing(ARCHIVE_FILE_LIST) query: ListQuery) {
    return (await this.archives.files(query)).map(toArchiveFileDto);
  }

  @Get('archive-files/:id/spreadsheet')
  @MayImportResumes()
  @Operation(
    'Download a spreadsheet from a zip that is not yet imported',
    'application/octet-stream',
  )
  async spreadsheet(@Id('spreadsheet') id: number) {
    const file = await this.archives.spreadsheet(id);
    return asUntrustedDownload({ ...file, mediaType: '' });
  }
}
