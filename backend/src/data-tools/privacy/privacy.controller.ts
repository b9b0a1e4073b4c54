import { Controller, Delete, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CANDIDATES, Kind, LEADS, type RecordKind, under } from '../records/kinds.js';
import { ErasureService } from './erasure.service.js';
import { HoldingsService } from './holdings.service.js';
import { findPerson } from './person.js';
import { HoldingsDto, PersonalDataDto } from './privacy.dto.js';

const PEOPLE = [LEADS, CANDIDATES];

@ApiTags('Privacy requests')
@Controller()
export class PrivacyController {
  constructor(
    private readonly db: EntityManager,
    private readonly erasure: ErasureService,
    private readonly holdings: HoldingsService,
  ) {}

  @Get(under(':id/personal-data', PEOPLE))
  @Requires('privacy.manage')
  @Operation('Download all that is held on a person', PersonalDataDto, {
    description: 'Every record with their email address.',
  })
  async download(
    @Kind() kind: RecordKind,
    @Id('person') id: number,
    @CurrentStaff() staff: StaffActor,
    @Res() response: Response,
  ) {
    const data = await this.holdings.download(kind, id, staff);
    // Indented, as it is for a person to read.
    response
      .attachment(`personal-data-${kind.noun}-${id}.json`)
      .send(JSON.stringify(data, null, 2));
  }

  @Get(under(':id/personal-data/summary', PEOPLE))
  @Requires('privacy.manage')
  @Operation('Count what erasing a person would remove, and what would stay', HoldingsDto)
  async summary(@Kind() kind: RecordKind, @Id('person') id: number) {
    return this.holdings.count(this.db, await findPerson(this.db, kind, id));
  }

  @Delete(under(':id/personal-data', PEOPLE))
  @Requires('privacy.manage')
  @Operation('Erase a person everywhere', HoldingsDto, {
    description: 'Signed agreements stay, and an unsubscribe is remembered.',
  })
  erase(@Kind() kind: RecordKind, @Id('person') id: number, @CurrentStaff() staff: StaffActor) {
    return this.erasure.erase(kind, id, staff);
  }
}
