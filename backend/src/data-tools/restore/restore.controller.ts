import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { In } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { BIN_KINDS, BIN_PERMISSIONS, type BinKind, RESTORE_DAYS } from '../../shared/bin.js';
import { kindAmong, permissionsOf, under } from '../record-routes.js';
import { Ids, select } from '../selection/selection.controller.js';
import { DELETED_LIST, DeletedRecordsService, whereChosen } from './deleted-records.service.js';
import {
  ChosenDeletedDto,
  DeletedBatchDto,
  DeletedRecordDto,
  RestoreDto,
  RestoredDto,
  toDeletedRecordDto,
} from './restore.dto.js';
import { addressTaken, notKept, RestoreService } from './restore.service.js';

const PATHS: Record<BinKind, string> = {
  lead: 'api/leads',
  candidate: 'api/admin/candidates',
  role: 'api/admin/job-roles',
};
const ROUTES = BIN_KINDS.map((kind) => ({
  kind,
  path: PATHS[kind],
  permission: BIN_PERMISSIONS[kind],
}));
const Route = kindAmong(ROUTES);

const BIN = 'api/admin/deleted-records';

/** The routes under `deleted-records` reach only the kinds that the caller may open. */
@ApiTags('Deleted records')
@Controller()
export class RestoreController {
  constructor(
    private readonly deleted: DeletedRecordsService,
    private readonly restoring: RestoreService,
  ) {}

  @Get(BIN)
  @Requires('records.restore')
  @ListOperation(
    `List the leads, candidates and roles deleted in the last ${RESTORE_DAYS} days`,
    DeletedRecordDto,
    DELETED_LIST,
  )
  async list(@Listing(DELETED_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.deleted.list(query, staff)).map(toDeletedRecordDto);
  }

  @Ids(BIN, DELETED_LIST, 'records.restore')
  ids(@Listing(DELETED_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return select(this.deleted.visibleTo(staff), query);
  }

  @Get(`${BIN}/batches`)
  @Requires('records.restore')
  @Operation('List the actions that deleted many records at once', [DeletedBatchDto])
  batches(@CurrentStaff() staff: StaffActor) {
    return this.deleted.batches(staff);
  }

  @Post(`${BIN}/bulk-restore`)
  @Requires('records.restore')
  @Operation('Restore several deleted records, of any kinds', RestoredDto)
  restoreChosen(@Body() chosen: ChosenDeletedDto, @CurrentStaff() staff: StaffActor) {
    return this.restoring.restoreMany(whereChosen(chosen), staff);
  }

  @Post(`${BIN}/bulk-delete`)
  @Requires('privacy.manage')
  @Operation('Delete for good records that could still be restored', BulkResultDto)
  destroy(@Body() chosen: ChosenDeletedDto, @CurrentStaff() staff: StaffActor) {
    return this.deleted.destroy(chosen, staff);
  }

  @Post(under('bulk-restore', ROUTES))
  @Requires(permissionsOf(ROUTES))
  @Operation('Restore several deleted records, by the ids that they had', RestoredDto)
  restoreMany(
    @Route() { kind }: { kind: BinKind },
    @Body() { ids }: BulkDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.restoring.restoreMany({ kind, recordId: In(ids) }, staff);
  }

  @Post(under(':id/restore', ROUTES))
  @Requires(permissionsOf(ROUTES))
  @Operation('Restore a deleted record', RestoredDto, {
    description: 'It gets its id and all that went with it. Asking again changes nothing.',
    errors: { 404: notKept('record'), 409: addressTaken('lead', 'Jo Citizen') },
  })
  @ApiBody({ type: RestoreDto, required: false })
  restore(
    @Route() { kind }: { kind: BinKind },
    @Id('record') id: number,
    @Body() body: RestoreDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.restoring.restore(kind, id, body, staff);
  }
}
