import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto, SuccessDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { under, KIND_PERMISSION, Kind } from '../record-routes.js';
import { DuplicatesService, MOST_SUGGESTED } from './duplicates.service.js';
import { DuplicateDto, MergeDto, MergePreviewDto, OtherRecordDto } from './merge.dto.js';
import { MergeService } from './merge.service.js';

const LIKELIEST = { description: `By phone and name: the likeliest ${MOST_SUGGESTED} pairs.` };

@ApiTags('Merging')
@Controller()
export class MergeController {
  constructor(
    private readonly duplicates: DuplicatesService,
    private readonly merging: MergeService,
  ) {}

  @Get(under('duplicates'))
  @Requires('records.merge', KIND_PERMISSION)
  @Operation('Suggest likely duplicates', [DuplicateDto], LIKELIEST)
  all(@Kind() kind: RecordKind) {
    return this.duplicates.all(kind);
  }

  @Get(under(':id/duplicates'))
  @Requires('records.merge', KIND_PERMISSION)
  @Operation('Suggest likely duplicates of one record', [DuplicateDto], LIKELIEST)
  of(@Kind() kind: RecordKind, @Id('record') id: number) {
    return this.duplicates.of(kind, id);
  }

  @Post(under(':id/not-duplicate'))
  @Requires('records.merge', KIND_PERMISSION)
  @Operation('Stop suggesting a pair', SuccessDto)
  async markDistinct(
    @Kind() kind: RecordKind,
    @Id('record') id: number,
    @Body() { otherId }: OtherRecordDto,
  ): Promise<SuccessDto> {
    await this.duplicates.markDistinct(kind, id, otherId);
    return { success: true, message: 'They will not be suggested again.' };
  }

  @Get(under(':id/merge/:otherId'))
  @Requires('records.merge', KIND_PERMISSION)
  @Operation('Set two records side by side, to choose between', MergePreviewDto)
  preview(
    @Kind() kind: RecordKind,
    @Id('record') id: number,
    @Id('record', 'otherId') otherId: number,
  ) {
    return this.merging.preview(kind, id, otherId);
  }

  @Post(under(':id/merge'))
  @Requires('records.merge', KIND_PERMISSION)
  @Operation('Merge another record into this one', IdDto, {
    description: 'The other is deleted. Its history, and all else that referred to it, moves here.',
    errors: { 409: STALE_EDIT },
  })
  merge(
    @Kind() kind: RecordKind,
    @Id('record') id: number,
    @Body() body: MergeDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.merging.merge(kind, id, body, staff);
  }
}
