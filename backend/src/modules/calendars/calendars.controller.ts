import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Operation } from '../../platform/http/operation.js';
import {
  AllCalendarsDto,
  CalendarStatusDto,
  HoursDto,
  LinkCalendarDto,
  SetHoursDto,
} from './calendar.dto.js';
import { HoursService } from './hours.service.js';
import { type Holder, LinkedCalendars } from './linked-calendars.service.js';

export const FETCHED_AT_ONCE = {
  description: 'It is fetched at once. If that fails, the response is 400 and nothing changes.',
};

@ApiTags('Your account')
@Controller('api/admin')
@ClosedToKeys()
export class CalendarsController {
  constructor(
    private readonly calendars: LinkedCalendars,
    private readonly hours: HoursService,
    private readonly staff: StaffService,
  ) {}

  @Get('profile/hours')
  @Requires('leads.manage', 'hiring.manage')
  @Operation('Read when you can be booked', HoursDto)
  readHours(@CurrentStaff() staff: StaffActor) {
    return this.hours.of(staff.id);
  }

  @Put('profile/hours')
  @Requires('leads.manage', 'hiring.manage')
  @Operation('Set when you can be booked', HoursDto)
  setHours(@Body() body: SetHoursDto, @CurrentStaff() staff: StaffActor) {
    return this.hours.set(body, staff);
  }

  @Get('profile/calendar')
  @Requires('leads.manage', 'hiring.manage')
  @Operation('Find out how your connected calendar is', CalendarStatusDto)
  status(@CurrentStaff() staff: StaffActor) {
    return this.calendars.status({ staffId: staff.id });
  }

  @Put('profile/calendar')
  @Requires('leads.manage', 'hiring.manage')
  @Operation('Connect your calendar, or replace its address', CalendarStatusDto, FETCHED_AT_ONCE)
  async link(@Body() body: LinkCalendarDto, @CurrentStaff() staff: StaffActor) {
    return this.calendars.link(await this.holder(staff), body);
  }

  @Delete('profile/calendar')
  @Requires('leads.manage', 'hiring.manage')
  @Operation('Disconnect your calendar', CalendarStatusDto)
  async unlink(@CurrentStaff() staff: StaffActor) {
    return this.calendars.unlink(await this.holder(staff));
  }

  @Get('calendars')
  @Requires('settings.manage')
  @Operation('List everyone’s hours and connected calendars', AllCalendarsDto)
  async all(): Promise<AllCalendarsDto> {
    return { staff: await this.hours.ofAll(), contacts: await this.calendars.ofContacts() };
  }

  private async holder(actor: StaffActor): Promise<Holder> {
    return { owner: { staffId: actor.id }, email: (await this.staff.get(actor.id)).email, actor };
  }
}
