import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { Operation } from '../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../platform/http/upload.js';
import { LIMITS } from '../../shared/limits.js';
import { KINDS, kindAmong, permissionsOf, under } from '../record-routes.js';
import { DATE_ORDERS } from './dates.js';
import {
  ImportChoicesDto,
  ImportColumnsDto,
  ImportOptionsDto,
  ImportProgressDto,
  ImportResultDto,
} from './import.dto.js';
import { ImportsService } from './imports.service.js';
import { ROLE_IMPORT } from './roles/role-import.js';

const IMPORTED = [...KINDS, ROLE_IMPORT];
const Kind = kindAmong(IMPORTED);
const KIND_PERMISSION = permissionsOf(IMPORTED);

const sheet = {
  type: 'string',
  description: "A workbook's sheet. By default, the first that is a list.",
};
const mapping = {
  type: 'string',
  description:
    'A JSON list with a field, or "", for each column. By default they go by their headings and values. A correction is remembered for files with the same headings.',
};
const dateOrder = {
  type: 'string',
  enum: [...DATE_ORDERS],
  description:
    'How to read a date such as 03/04/2026. By default, as the file shows, or else day first.',
};

@ApiTags('Importing')
@Controller()
export class ImportsController {
  constructor(private readonly imports: ImportsService) {}

  @Post(under('import', IMPORTED))
  @Requires('records.import', KIND_PERMISSION)
  @Upload(LIMITS.importMegabytes, { sheet, mapping, dateOrder })
  @Operation('Import a CSV, TSV, XLSX, XLS or ODS file', ImportResultDto, {
    description:
      'People are matched by email, and roles by client and title. Only blanks are filled. The valid rows go in together or not at all. It sends no mail.',
  })
  run(
    @Kind() kind: ImportKind,
    @UploadedBytes() bytes: Buffer,
    @UploadedName() name: string,
    @Body() choices: ImportChoicesDto,
    @Query() options: ImportOptionsDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.imports.run(
      kind,
      { ...choices, ...options, bytes, fileName: name || 'a file' },
      staff,
    );
  }

  @Post(under('import/columns', IMPORTED))
  @Requires('records.import', KIND_PERMISSION)
  @Upload(LIMITS.importMegabytes, { sheet })
  @Operation("Read a file's columns, and the field that each is taken for", ImportColumnsDto)
  columns(
    @Kind() kind: ImportKind,
    @UploadedBytes() bytes: Buffer,
    @Body() choices: ImportChoicesDto,
  ) {
    return this.imports.columns(kind, bytes, choices);
  }

  @Get('api/admin/imports/:progressId')
  @Requires('records.import')
  @Operation('Read how far an import has got', ImportProgressDto)
  progress(@Param('progressId') id: string): ImportProgressDto {
    return { percent: this.imports.progressOf(id) };
  }
}
