import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { present } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { Requires } from '../access/requires.js';
import { StaffDto } from './staff.dto.js';
import { STAFF_LIST, StaffService } from './staff.service.js';

@ApiTags('Staff')
@Controller('api/admin/staff')
export class StaffController {
  constructor(private readonly staff: StaffService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List staff', StaffDto, STAFF_LIST)
  async list(@Listing(STAFF_LIST) query: ListQuery) {
    return (await this.staff.list(query)).map((staff) => present(StaffDto, staff));
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a staff member', StaffDto)
  async get(@Id('staff member') id: number) {
    return present(StaffDto, await this.staff.get(id));
  }
}
