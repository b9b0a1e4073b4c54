import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { Encryption } from '../../platform/database/encryption.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ChasingModule } from '../chasing/chasing.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { ChoicesService } from './connection/choices.service.js';
import { ConnectingService } from './connection/connecting.service.js';
import { ConnectionHealth } from './connection/connection-health.js';
import { XeroConnectionController } from './connection/connection.controller.js';
import { XeroConnection } from './connection/connection.entity.js';
import { TokenKeeper } from './connection/token-keeper.js';
import { XeroApi } from './connection/xero-api.js';
import { XeroHttp } from './connection/xero-http.js';
import { XeroOAuth } from './connection/xero-oauth.js';
import { XeroStandingController } from './standing.controller.js';
import { StandingService } from './standing.service.js';
import { XeroContacts } from './sync/contacts.js';
import { CreditSender } from './sync/credit-sender.js';
import { InvoiceSender } from './sync/invoice-sender.js';
import { InvoiceSync } from './sync/invoice-sync.js';
import { CreditNoteLink, InvoiceLink, PaymentLink, XeroExport } from './sync/link.entities.js';
import { SyncOutcomes } from './sync/outcomes.js';
import { PaymentTaker } from './sync/payment-taker.js';
import { XeroPoller } from './sync/poller.js';
import { SyncLog } from './sync/sync-log.js';
import { SyncQueue } from './sync/sync-queue.js';
import { XeroSyncTask } from './sync/sync.task.js';
import { XERO_ALERTS } from './xero.alerts.js';
import { XERO_HISTORY } from './xero.history.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      XeroConnection,
      InvoiceLink,
      CreditNoteLink,
      PaymentLink,
      XeroExport,
    ]),
    ActivityModule,
    AlertsModule,
    ChasingModule,
    InvoicesModule,
  ],
  controllers: [XeroConnectionController, XeroStandingController],
  providers: [
    ChoicesService,
    ConnectingService,
    ConnectionHealth,
    CreditSender,
    Encryption,
    InvoiceSender,
    InvoiceSync,
    PaymentTaker,
    StandingService,
    SyncLog,
    SyncOutcomes,
    SyncQueue,
    TokenKeeper,
    XeroApi,
    XeroContacts,
    XeroHttp,
    XeroOAuth,
    XeroPoller,
    XeroSyncTask,
    provideHistory(XERO_HISTORY),
    provideAlerts(XERO_ALERTS),
  ],
})
export class XeroModule {}
