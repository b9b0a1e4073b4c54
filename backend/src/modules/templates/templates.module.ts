import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { AutomaticMailController } from './automatic/automatic-mail.controller.js';
import { AutomaticMailService } from './automatic/automatic-mail.service.js';
import { FieldValuesService } from './field-values.service.js';
import { Template } from './template.entity.js';
import { TemplatesController } from './templates.controller.js';
import { TEMPLATE_HISTORY } from './templates.history.js';
import { TemplatesService } from './templates.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Template]), ActivityModule, LeadsModule, SettingsModule],
  controllers: [TemplatesController, AutomaticMailController],
  providers: [
    TemplatesService,
    FieldValuesService,
    AutomaticMailService,
    provideHistory(TEMPLATE_HISTORY),
  ],
  exports: [TemplatesService],
})
export class TemplatesModule {}
