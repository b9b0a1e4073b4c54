import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { EnrolmentDto, toEnrolmentDto } from './enrolment.dto.js';
import { ENROLMENT_LIST } from './enrolments.list.js';
import { EnrolmentsService } from './enrolments.service.js';

@ApiTags('Sequences')
@Controller('api/admin/sequences/enrolments')
export class EnrolmentsController {
  constructor(private readonly enrolments: EnrolmentsService) {}

  @Get()
  @Requires('sequences.manage')
  @ListOperation('List who is, or has been, in a sequence', EnrolmentDto, ENROLMENT_LIST)
  async list(@Listing(ENROLMENT_LIST) query: ListQuery) {
    return (await this.enrolments.list(query)).map(toEnrolmentDto);
  }

  @Get(':id')
  @Requires('sequences.manage')
  @Operation('Read one person’s place in a sequence', EnrolmentDto)
  async get(@Id('enrolment') id: number) {
    return toEnrolmentDto(await this.enrolments.get(id));
  }

  @Post(':id/stop')
  @Requires('sequences.manage')
  @Operation('Stop a sequence for one person', EnrolmentDto, {
    description: 'An email that has not left is withdrawn. One that has ended stays as it is.',
  })
  async stop(@Id('enrolment') id: number, @CurrentStaff() staff: StaffActor) {
    return toEnrolmentDto(await this.enrolments.stop(id, staff));
  }
}
