import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Clock } from '../../platform/clock.js';
import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField } from '../../platform/http/fields.js';
import { Operation } from '../../platform/http/operation.js';
import { Requires } from '../access/requires.js';
import { BusinessCalendar, DAY_OFF_KINDS, type DayOff } from './business-calendar.js';
import { STATES } from './business.dto.js';
import { SettingsService } from './settings.service.js';

export class DaysOffQueryDto {
  @ChoiceField(STATES, { optional: true, description: 'By default, the one in Settings.' })
  state?: (typeof STATES)[number];
}

export class DayOffDto {
  @ResponseField('2027-01-26') date: string;
  @ResponseField('state_holiday', { enum: DAY_OFF_KINDS }) kind: DayOff['kind'];
  @ResponseField('Australia Day', { nullable: true }) name: string | null;
}

@ApiTags('Settings')
@Controller('api/admin/days-off')
export class DaysOffController {
  constructor(
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  @Get()
  @Requires('console.use')
  @Operation('List the holidays and closed days in the year ahead', [DayOffDto])
  async list(@Query() { state }: DaysOffQueryDto): Promise<DayOffDto[]> {
    const business = await this.settings.get('business');
    const calendar = await BusinessCalendar.of({ ...business, state: state ?? business.state });
    return calendar.daysOffAhead(this.clock.now());
  }
}
