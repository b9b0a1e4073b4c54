import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { FilesModule } from '../../platform/files/files.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { TokensModule } from '../tokens/tokens.module.js';
import { MailDispatcher } from './mail-dispatcher.js';
import { MailMessage } from './mail-message.entity.js';
import { MailOutcomes } from './mail-outcomes.js';
import { MailService } from './mail.service.js';
import { OutboxController } from './outbox.controller.js';
import { OutboxService } from './outbox.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([MailMessage]), FilesModule, SettingsModule, TokensModule],
  controllers: [OutboxController],
  providers: [MailService, MailDispatcher, MailOutcomes, OutboxService],
  exports: [MailService, OutboxService],
})
export class MailModule {}
