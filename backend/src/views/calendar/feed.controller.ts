import { Controller, Delete, Get, Header, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff, Public } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { ResponseField } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { FeedService } from './feed.service.js';

class CalendarFeedDto {
  @ResponseField(true) isOn: boolean;
  @ResponseField('https://hire.example.com/api/calendar/9f2c/firstday.ics', {
    optional: true,
    description: 'Given only as it is made.',
  })
  url?: string;
}

@ApiTags('Your account')
@Controller('api')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Get('admin/calendar-feed')
  @Requires('leads.manage', 'hiring.manage')
  @ClosedToKeys()
  @Operation('Find out whether you have a calendar feed', CalendarFeedDto)
  async status(@CurrentStaff() staff: StaffActor): Promise<CalendarFeedDto> {
    return { isOn: await this.feed.isOn(staff) };
  }

  @Post('admin/calendar-feed')
  @Requires('leads.manage', 'hiring.manage')
  @ClosedToKeys()
  @Operation('Make a new link to your calendar feed', CalendarFeedDto)
  async start(@CurrentStaff() staff: StaffActor): Promise<CalendarFeedDto> {
    return { isOn: true, url: await this.feed.start(staff) };
  }

  @Delete('admin/calendar-feed')
  @Requires('leads.manage', 'hiring.manage')
  @ClosedToKeys()
  @Operation('Turn off your calendar feed', CalendarFeedDto)
  async stop(@CurrentStaff() staff: StaffActor): Promise<CalendarFeedDto> {
    await this.feed.stop(staff);
    return { isOn: false };
  }

  @Get('calendar/:secret/firstday.ics')
  @Public()
  @Header('Content-Type', 'text/calendar; charset=utf-8')
  @Header('X-Robots-Tag', 'noindex')
  @Operation('Read a staff member’s calls and interviews', 'text/calendar')
  read(@Param('secret') secret: string) {
    return this.feed.read(secret);
  }
}
