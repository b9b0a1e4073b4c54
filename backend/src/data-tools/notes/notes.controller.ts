import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { ActivityDto, toActivityDto } from '../../core/activity/activity.dto.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { ApiKey, Key, type ProposalKey } from '../../modules/proposals/proposal-key.js';
import { REFUSALS } from '../../modules/proposals/proposal-rules.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { under, KIND_PERMISSION, Kind } from '../record-routes.js';
import { AddNoteDto } from './note.dto.js';
import { NotesService, type Target } from './notes.service.js';

const ADDS = {
  status: 201,
  description:
    'Each call adds one, even with the words of the last, unless it repeats an `Idempotency-Key`. Returns its history entry.',
};

@ApiTags('Notes')
@Controller()
export class NotesController {
  constructor(private readonly notes: NotesService) {}

  @Post(under(':id/notes'))
  @Requires(KIND_PERMISSION)
  @Operation('Add a note', ActivityDto, ADDS)
  async add(
    @Kind() kind: RecordKind,
    @Id('record') id: number,
    @Body() { body }: AddNoteDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return this.addOnce(once, { type: 'record', kind, id }, body, staff);
  }

  @Post('api/admin/job-roles/:id/notes')
  @Requires('hiring.manage')
  @Operation('Add a note on a role', ActivityDto, ADDS)
  async addToRole(
    @Id('job role') id: number,
    @Body() { body }: AddNoteDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return this.addOnce(once, { type: 'role', id }, body, staff);
  }

  @Post('api/admin/applications/:id/notes')
  @Requires('hiring.manage')
  @Operation('Add a note on an application', ActivityDto, ADDS)
  async addToApplication(
    @Id('application') id: number,
    @Body() { body }: AddNoteDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return this.addOnce(once, { type: 'application', id }, body, staff);
  }

  @Post('api/proposals/:id/notes')
  @Requires('proposals.manage')
  @ApiKey()
  @Operation('Add a note on a proposal', ActivityDto, { ...ADDS, errors: { 409: REFUSALS.signed } })
  async addToProposal(
    @Key() key: ProposalKey,
    @Body() { body }: AddNoteDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return this.addOnce(once, { type: 'proposal', key }, body, staff);
  }

  private async addOnce(once: RunOnce, target: Target, body: string, staff: StaffActor) {
    return toActivityDto(
      await once(
        (db) => this.notes.add(target, body, staff, db),
        (id) => this.notes.get(id),
      ),
    );
  }
}
