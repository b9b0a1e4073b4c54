import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { FilesModule } from '../../platform/files/files.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { BankDetailsController } from './bank-details.controller.js';
import { BankDetailsService } from './bank-details.service.js';
import { CreditNote } from './credit-notes/credit-note.entity.js';
import { CreditNotesController } from './credit-notes/credit-notes.controller.js';
import { CreditNotesService } from './credit-notes/credit-notes.service.js';
import { InvoiceMail } from './invoice-mail.js';
import { Invoice } from './invoice.entity.js';
import { INVOICE_ALERTS } from './invoices.alerts.js';
import { InvoicesController } from './invoices.controller.js';
import { INVOICE_HISTORY } from './invoices.history.js';
import { InvoicesService } from './invoices.service.js';
import { InvoicingTask } from './invoicing.task.js';
import { IssuingService } from './issuing.service.js';
import { Ledger } from './ledger.js';
import { NumberingController } from './numbering.controller.js';
import { NumberingService } from './numbering.service.js';
import { OneOffsService } from './one-offs.service.js';
import { Payment } from './payments/payment.entity.js';
import { PaymentsController } from './payments/payments.controller.js';
import { PaymentsService } from './payments/payments.service.js';
import { XeroService } from './xero.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Invoice, Payment, CreditNote]),
    ActivityModule,
    AlertsModule,
    AuthModule,
    FilesModule,
    MailModule,
    PlacementsModule,
    SettingsModule,
  ],
  controllers: [
    InvoicesController,
    PaymentsController,
    CreditNotesController,
    BankDetailsController,
    NumberingController,
  ],
  providers: [
    BankDetailsService,
    CreditNotesService,
    InvoiceMail,
    InvoicesService,
    InvoicingTask,
    IssuingService,
    Ledger,
    NumberingService,
    OneOffsService,
    PaymentsService,
    XeroService,
    provideHistory(INVOICE_HISTORY),
    provideAlerts(INVOICE_ALERTS),
  ],
  exports: [CreditNotesService, InvoiceMail, InvoicesService, IssuingService, Ledger],
})
export class InvoicesModule {}
