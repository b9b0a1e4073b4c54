import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CreateSavedViewDto, SavedViewDto, UpdateSavedViewDto } from './lists.dto.js';
import { NAME_TAKEN, NOT_YOURS, SavedViewsService } from './saved-views.service.js';

@ApiTags('Lists')
@ClosedToKeys()
@Controller('api/admin/saved-views')
export class SavedViewsController {
  constructor(private readonly views: SavedViewsService) {}

  @Get()
  @Requires('console.use')
  @Operation('List your saved views, and those shared with you', [SavedViewDto])
  list(@CurrentStaff() staff: StaffActor) {
    return this.views.list(staff);
  }

  @Post()
  @Requires('console.use')
  @Operation('Save a view of a list', SavedViewDto, { status: 201, errors: { 409: NAME_TAKEN } })
  create(@Body() body: CreateSavedViewDto, @CurrentStaff() staff: StaffActor) {
    return this.views.create(body, staff);
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Change, rename or share a saved view', SavedViewDto, {
    description: NOT_YOURS,
    errors: { 409: STALE_EDIT },
  })
  update(
    @Id('view') id: number,
    @Body() body: UpdateSavedViewDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.views.update(id, body, staff);
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete a saved view', IdDto, { description: NOT_YOURS })
  remove(@Id('view') id: number, @CurrentStaff() staff: StaffActor) {
    return this.views.remove(id, staff);
  }
}
