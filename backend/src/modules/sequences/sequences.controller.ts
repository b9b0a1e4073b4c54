import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  CreateSequenceDto,
  SequenceDto,
  StartedDto,
  StartSequenceDto,
  toSequenceDto,
  UpdateSequenceDto,
} from './sequence.dto.js';
import { SEQUENCE_LIST, SequencesService } from './sequences.service.js';
import { IS_OFF, StartingService } from './starting.service.js';

@ApiTags('Sequences')
@Controller('api/admin/sequences')
export class SequencesController {
  constructor(
    private readonly sequences: SequencesService,
    private readonly starting: StartingService,
  ) {}

  @Get()
  @Requires('sequences.manage')
  @ListOperation('List sequences', SequenceDto, SEQUENCE_LIST)
  async list(@Listing(SEQUENCE_LIST) query: ListQuery) {
    return (await this.sequences.list(query)).map(toSequenceDto);
  }

  @Get(':id')
  @Requires('sequences.manage')
  @Operation('Read a sequence', SequenceDto)
  async get(@Id('sequence') id: number) {
    return toSequenceDto(await this.sequences.get(id));
  }

  @Post()
  @Requires('sequences.manage')
  @Operation('Add a sequence', SequenceDto, { status: 201 })
  async create(
    @Body() body: CreateSequenceDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toSequenceDto(
      await once(
        (db) => this.sequences.create(body, staff, db),
        (id) => this.sequences.get(id),
      ),
    );
  }

  @Put(':id')
  @Requires('sequences.manage')
  @Operation('Edit a sequence, or turn it on or off', SequenceDto, {
    description: 'Each person in it goes on from the furthest step that they have had.',
  })
  async update(
    @Id('sequence') id: number,
    @Body() body: UpdateSequenceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toSequenceDto(await this.sequences.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('sequences.manage')
  @Operation('Delete a sequence, and stop it for everyone in it', IdDto)
  remove(@Id('sequence') id: number, @CurrentStaff() staff: StaffActor) {
    return this.sequences.remove(id, staff);
  }

  @Post(':id/start')
  @Requires('sequences.manage')
  @Operation('Start a sequence for some people', StartedDto, {
    description:
      '`ids` are leads or candidates, as its `audience` says. Anyone who may not be in it is left out.',
    errors: { 409: IS_OFF },
  })
  start(
    @Id('sequence') id: number,
    @Body() body: StartSequenceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.starting.byHand(id, body, staff);
  }
}
