import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { MatchDto, toMatchDto } from '../shortlists/match.dto.js';
import { MatchesService } from '../shortlists/matches.service.js';
import { MakeOfferDto } from './offer-input.dto.js';
import { ALL_OFFERED, OffersService } from './offers.service.js';

@ApiTags('Offers')
@Controller('api/admin/matches/:id/offer')
export class OffersController {
  constructor(
    private readonly matches: MatchesService,
    private readonly offers: OffersService,
  ) {}

  @Post()
  @Requires('hiring.manage')
  @Operation('Make an offer for the client, and mail it to the candidate', MatchDto, {
    description: 'It takes the place of one that is open. Accepting it makes the placement.',
    errors: { 409: ALL_OFFERED },
  })
  async make(
    @Id('match') id: number,
    @Body() body: MakeOfferDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toMatchDto(
      await this.matches.change(id, (tx, match) => this.offers.make(tx, match, body, staff)),
    );
  }

  @Delete()
  @Requires('hiring.manage')
  @Operation('Withdraw the open offer, and tell the candidate', MatchDto)
  async withdraw(@Id('match') id: number, @CurrentStaff() staff: StaffActor) {
    return toMatchDto(
      await this.matches.change(id, (tx, match) => this.offers.withdraw(tx, match, staff)),
    );
  }
}
