import { Body, Controller, Delete, Get, Param, Post, Put, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { IS_OVER, TAKEN, TOO_MANY } from '../../modules/calendars/hosts.js';
import { ChooseScreenTimeDto } from '../../modules/phone-screens/booking/screen-booking.dto.js';
import { Operation } from '../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../platform/http/upload.js';
import { LIMITS } from '../../shared/limits.js';
import { KnownLinkGuard } from './known-link.guard.js';
import { KeepingDto, OwnApplicationDto } from './own-application.dto.js';
import { IS_CLOSED, NO_SUCH_LINK, OwnApplicationService } from './own-application.service.js';

const READ = { errors: { 404: NO_SUCH_LINK } };
const CHANGE = { errors: { 404: NO_SUCH_LINK, 409: IS_CLOSED } };

@ApiTags('A candidate’s own page')
@Controller('api/applications/:token')
export class OwnApplicationController {
  constructor(private readonly own: OwnApplicationService) {}

  @Get()
  @Public()
  @Operation('Read where an application stands', OwnApplicationDto, READ)
  read(@Param('token') token: string) {
    return this.own.read(token);
  }

  @Post('withdraw')
  @Public()
  @Operation('Withdraw it', OwnApplicationDto, CHANGE)
  async withdraw(@Param('token') token: string) {
    await this.own.withdraw(token);
    return this.own.read(token);
  }

  @Post('resume')
  @Public()
  @UseGuards(KnownLinkGuard)
  @Upload(LIMITS.resumeMegabytes)
  @Operation('Replace its resume', OwnApplicationDto, CHANGE)
  async replaceResume(
    @Param('token') token: string,
    @UploadedName() name: string,
    @UploadedBytes() bytes: Buffer,
  ) {
    await this.own.replaceResume(token, { name, bytes });
    return this.own.read(token);
  }

  @Put('phone-screen')
  @Public()
  @Operation('Book the phone screen that staff invited them to, or move it', OwnApplicationDto, {
    errors: { 404: NO_SUCH_LINK, 409: TAKEN, 429: TOO_MANY },
  })
  async bookScreen(@Param('token') token: string, @Body() choice: ChooseScreenTimeDto) {
    await this.own.bookScreen(token, choice);
    return this.own.read(token);
  }

  @Delete('phone-screen')
  @Public()
  @Operation('Cancel the phone screen', OwnApplicationDto, {
    errors: { 404: NO_SUCH_LINK, 409: IS_OVER },
  })
  async cancelScreen(@Param('token') token: string) {
    await this.own.bookScreen(token);
    return this.own.read(token);
  }

  @Put('keeping')
  @Public()
  @Operation('Agree to be kept for other roles, or take that back', OwnApplicationDto, READ)
  async setKeeping(@Param('token') token: string, @Body() { isAgreed }: KeepingDto) {
    await this.own.setKeeping(token, isAgreed);
    return this.own.read(token);
  }
}
