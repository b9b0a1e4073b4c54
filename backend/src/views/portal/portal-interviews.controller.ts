import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { TAKEN } from '../../modules/calendars/hosts.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { MakeOfferDto } from '../../modules/offers/offer-input.dto.js';
import { ALL_OFFERED } from '../../modules/offers/offers.service.js';
import { HAS_BEGUN } from '../../modules/shortlists/booking/booking.service.js';
import { ChooseInterviewTimeDto } from '../../modules/shortlists/booking/interview-plan.dto.js';
import {
  GiveVerdictDto,
  ProposeInterviewDto,
} from '../../modules/shortlists/interviews/interview.dto.js';
import { NOT_HELD } from '../../modules/shortlists/interviews/verdicts.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CurrentContact, ForClients } from './for-clients.js';
import { PortalInterviewsService } from './portal-interviews.service.js';
import { PortalReader } from './portal-reader.js';
import { FILLED } from './portal-visits.js';
import { OpenSlotsDto, PortalDto, PortalQueryDto } from './portal.dto.js';

@ApiTags('Client portal')
@Controller('api/portal/matches/:id')
export class PortalInterviewsController {
  constructor(
    private readonly interviews: PortalInterviewsService,
    private readonly reader: PortalReader,
  ) {}

  @Get('interview/slots')
  @ForClients()
  @Operation('List the times that this candidate’s interview could take', OpenSlotsDto)
  slots(@CurrentContact() contact: Contact, @Id('match') id: number) {
    return this.interviews.slots(contact, id);
  }

  @Post('interview')
  @ForClients()
  @Operation('Propose times for an interview, or for moving one', PortalDto, {
    errors: { 409: FILLED },
  })
  async propose(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: ProposeInterviewDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.propose(contact, id, body);
    return this.reader.read(contact, query);
  }

  @Delete('interview/request')
  @ForClients()
  @Operation('Cancel the proposed times. A confirmed interview stands.', PortalDto)
  async cancelRequest(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.cancelRequest(contact, id);
    return this.reader.read(contact, query);
  }

  @Put('interview/time')
  @ForClients()
  @Operation('Move the interview to one of the open times', PortalDto, {
    errors: { 409: TAKEN },
  })
  async move(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: ChooseInterviewTimeDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.move(contact, id, body);
    return this.reader.read(contact, query);
  }

  @Delete('interview')
  @ForClients()
  @Operation('Cancel the interview, and tell the candidate', PortalDto, {
    errors: { 409: HAS_BEGUN },
  })
  async cancel(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.cancel(contact, id);
    return this.reader.read(contact, query);
  }

  @Put('interview/verdict')
  @ForClients()
  @Operation('Give a verdict on the latest interview', PortalDto, { errors: { 409: NOT_HELD } })
  async judge(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: GiveVerdictDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.judge(contact, id, body);
    return this.reader.read(contact, query);
  }

  @Post('offer')
  @ForClients()
  @Operation('Make an offer, which is mailed to the candidate', PortalDto, {
    errors: { 409: ALL_OFFERED },
  })
  async offer(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: MakeOfferDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.offer(contact, id, body);
    return this.reader.read(contact, query);
  }

  @Delete('offer')
  @ForClients()
  @Operation('Withdraw the open offer', PortalDto)
  async withdrawOffer(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Query() query: PortalQueryDto,
  ) {
    await this.interviews.withdrawOffer(contact, id);
    return this.reader.read(contact, query);
  }
}
