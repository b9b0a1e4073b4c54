import { Module } from '@nestjs/common';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { FilesModule } from '../../platform/files/files.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { StatementReader } from './statements/statement-reader.js';
import { StatementsController } from './statements/statements.controller.js';
import { StatementsService } from './statements/statements.service.js';

@Module({
  imports: [FilesModule, InvoicesModule, MailModule, SettingsModule],
  controllers: [StatementsController],
  providers: [StatementReader, StatementsService],
})
export class ChasingModule {}
