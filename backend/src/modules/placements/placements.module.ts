import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { FilesModule } from '../../platform/files/files.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { BankDetailsController } from './invoices/bank-details.controller.js';
import { InvoiceMail } from './invoices/invoice-mail.js';
import { Invoice } from './invoices/invoice.entity.js';
import { InvoicesController } from './invoices/invoices.controller.js';
import { InvoicesService } from './invoices/invoices.service.js';
import { InvoicingTask } from './invoices/invoicing.task.js';
import { IssuingService } from './invoices/issuing.service.js';
import { XeroService } from './invoices/xero.service.js';
import { PlacementReader } from './placement-reader.js';
import { Placement } from './placement.entity.js';
import { PlacementsController } from './placements.controller.js';
import { PlacementsService } from './placements.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Placement, Invoice]),
    ActivityModule,
    AlertsModule,
    AuthModule,
    CandidatesModule,
    FilesModule,
    JobsModule,
    MailModule,
    MatchesModule,
    SettingsModule,
  ],
  controllers: [PlacementsController, InvoicesController, BankDetailsController],
  providers: [
    PlacementReader,
    PlacementsService,
    InvoiceMail,
    InvoicesService,
    InvoicingTask,
    IssuingService,
    XeroService,
  ],
  exports: [InvoicesService, PlacementReader],
})
export class PlacementsModule {}
