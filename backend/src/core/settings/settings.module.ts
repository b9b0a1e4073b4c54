import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { BrandController } from './brand/brand.controller.js';
import { BrandService } from './brand/brand.service.js';
import { StoredLogo } from './brand/logo.entity.js';
import { BusinessPageService } from './business-page.service.js';
import { DaysOffController } from './days-off.controller.js';
import { Setting } from './setting.entity.js';
import { SettingsController } from './settings.controller.js';
import { SettingsService } from './settings.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Setting, StoredLogo])],
  controllers: [SettingsController, DaysOffController, BrandController],
  providers: [SettingsService, BusinessPageService, BrandService],
  exports: [SettingsService, BrandService],
})
export class SettingsModule {}
