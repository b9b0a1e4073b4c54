import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { present } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { ChooseColumnsDto, ChosenColumnsDto } from './lists.dto.js';
import { ChosenColumns } from './lists.entities.js';

@ApiTags('Lists')
@ClosedToKeys()
@Controller('api/admin/profile/columns')
export class ColumnsController {
  constructor(private readonly db: EntityManager) {}

  @Get()
  @Requires('console.use')
  @Operation('List the columns that you have chosen for each list', [ChosenColumnsDto])
  async list(@CurrentStaff() { id: staffId }: StaffActor) {
    const chosen = await this.db.findBy(ChosenColumns, { staffId });
    return chosen.map((one) => present(ChosenColumnsDto, one));
  }

  @Put()
  @Requires('console.use')
  @Operation('Choose your columns for one list', [ChosenColumnsDto])
  async choose(@Body() { list, columns }: ChooseColumnsDto, @CurrentStaff() staff: StaffActor) {
    const key = { staffId: staff.id, list };
    if (columns) await this.db.upsert(ChosenColumns, { ...key, columns }, ['staffId', 'list']);
    else await this.db.delete(ChosenColumns, key);
    return this.list(staff);
  }
}
