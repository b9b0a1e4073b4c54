import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { Operation } from '../../platform/http/operation.js';
import { CurrentVisit, type Visit } from '../../platform/http/request.js';
import { IS_OVER, TAKEN, TOO_MANY } from '../calendars/hosts.js';
import { ChooseSlotDto, PickerDto } from './booking.dto.js';
import { HAS_CALL, NO_SUCH_LINK, PickerService } from './picker.service.js';

@ApiTags('Booking a call')
@Controller('api/calls/:token')
export class PickerController {
  constructor(private readonly picker: PickerService) {}

  @Get()
  @Public()
  @Operation('Read the free times, and the call that this link holds', PickerDto, {
    errors: { 404: NO_SUCH_LINK },
  })
  read(@Param('token') token: string) {
    return this.picker.read(token);
  }

  @Put()
  @Public()
  @Operation('Book the call, or move it', PickerDto, {
    description: `Someone who repeats their form to book a second call is refused with 409: ${HAS_CALL}`,
    errors: { 409: TAKEN, 429: TOO_MANY },
  })
  async choose(
    @Param('token') token: string,
    @Body() body: ChooseSlotDto,
    @CurrentVisit() visit: Visit,
  ) {
    await this.picker.choose(token, body, visit);
    return this.picker.read(token);
  }

  @Delete()
  @Public()
  @Operation('Cancel the call', PickerDto, { errors: { 409: IS_OVER } })
  async cancel(@Param('token') token: string) {
    await this.picker.cancel(token);
    return this.picker.read(token);
  }
}
