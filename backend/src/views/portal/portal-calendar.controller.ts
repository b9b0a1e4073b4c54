import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CalendarStatusDto, LinkCalendarDto } from '../../modules/calendars/calendar.dto.js';
import { FETCHED_AT_ONCE } from '../../modules/calendars/calendars.controller.js';
import { type Holder, LinkedCalendars } from '../../modules/calendars/linked-calendars.service.js';
import {
  type Contact,
  contactActor,
  contactSubject,
} from '../../modules/clients/contacts/contacts.service.js';
import { Operation } from '../../platform/http/operation.js';
import { CurrentContact, ForClients } from './for-clients.js';

function holderOf(contact: Contact): Holder {
  const { clientCompanyId, email } = contact;
  const owner = { clientCompanyId, email };
  return { owner, email, actor: contactActor(contact), subject: contactSubject(contact) };
}

@ApiTags('Client portal')
@Controller('api/portal/calendar')
export class PortalCalendarController {
  constructor(private readonly calendars: LinkedCalendars) {}

  @Get()
  @ForClients()
  @Operation('Find out how your connected calendar is', CalendarStatusDto)
  status(@CurrentContact() contact: Contact) {
    return this.calendars.status(holderOf(contact).owner);
  }

  @Put()
  @ForClients()
  @Operation('Connect your calendar, or replace its address', CalendarStatusDto, FETCHED_AT_ONCE)
  link(@Body() body: LinkCalendarDto, @CurrentContact() contact: Contact) {
    return this.calendars.link(holderOf(contact), body);
  }

  @Delete()
  @ForClients()
  @Operation('Disconnect your calendar', CalendarStatusDto)
  unlink(@CurrentContact() contact: Contact) {
    return this.calendars.unlink(holderOf(contact));
  }
}
