import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STALE_EDIT } from '../../../platform/database/editing.js';
import { Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes } from '../../../platform/http/upload.js';
import { LIMITS } from '../../../shared/limits.js';
import { CurrentStaff, Public } from '../../access/access.js';
import type { StaffActor } from '../../access/actor.js';
import { Requires } from '../../access/requires.js';
import { SettingsService } from '../settings.service.js';
import { BrandDto, BrandSettingsDto, LogoDto, UpdateBrandSettingsDto } from './brand.dto.js';
import { BrandService } from './brand.service.js';

@ApiTags('Settings')
@Controller('api')
export class BrandController {
  constructor(
    private readonly brand: BrandService,
    private readonly settings: SettingsService,
  ) {}

  @Get('brand')
  @Public()
  @Operation('Read the logo, and every colour that follows from the two chosen', BrandDto)
  get(): Promise<BrandDto> {
    return this.brand.get();
  }

  @Get('admin/settings/brand')
  @Requires('settings.manage')
  @Operation('Read the chosen logo and colours', BrandSettingsDto)
  getSettings(): Promise<BrandSettingsDto> {
    return this.settings.get('brand');
  }

  @Put('admin/settings/brand')
  @Requires('settings.manage')
  @Operation('Change the logo and colours', BrandSettingsDto, { errors: { 409: STALE_EDIT } })
  update(@Body() body: UpdateBrandSettingsDto, @CurrentStaff() staff: StaffActor) {
    return this.brand.update(body, staff);
  }

  @Post('admin/logos')
  @Requires('settings.manage')
  @Upload(LIMITS.logoMegabytes)
  @Operation('Upload a logo as a PNG, for Settings to name', LogoDto, { status: 201 })
  addLogo(@UploadedBytes() bytes: Buffer): Promise<LogoDto> {
    return this.brand.addLogo(bytes);
  }
}
