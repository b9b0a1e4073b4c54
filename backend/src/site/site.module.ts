import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings/settings.module.js';
import { ConsoleController } from './console.controller.js';
import { PagesController } from './pages.controller.js';
import { PagesService } from './pages.service.js';

@Module({
  imports: [SettingsModule],
  controllers: [ConsoleController, PagesController],
  providers: [PagesService],
})
export class SiteModule {}
