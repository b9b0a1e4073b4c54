import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { Encryption } from '../../platform/database/encryption.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { Bookkeeper } from './checkouts/bookkeeper.js';
import { Checker } from './checkouts/checker.js';
import { Checkout } from './checkouts/checkout.entity.js';
import { CheckoutsService } from './checkouts/checkouts.service.js';
import { UnderWayController } from './checkouts/under-way.controller.js';
import { StripeAccount } from './connection/account.entity.js';
import { StripeAccounts } from './connection/accounts.js';
import { ConnectionController } from './connection/connection.controller.js';
import { ConnectionService } from './connection/connection.service.js';
import { Prompts } from './prompts.js';
import { STRIPE_ALERTS } from './stripe.alerts.js';
import { STRIPE_HISTORY } from './stripe.history.js';
import { StripeTask } from './stripe.task.js';
import { Sweeper } from './sweeper.js';
import { StripeWebhookController } from './webhook.controller.js';
import { StripeWebhookService } from './webhook.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([StripeAccount, Checkout]),
    ActivityModule,
    AlertsModule,
    AuthModule,
    InvoicesModule,
    SettingsModule,
  ],
  controllers: [ConnectionController, StripeWebhookController, UnderWayController],
  providers: [
    Bookkeeper,
    Checker,
    CheckoutsService,
    ConnectionService,
    Encryption,
    Prompts,
    StripeAccounts,
    StripeTask,
    StripeWebhookService,
    Sweeper,
    provideHistory(STRIPE_HISTORY),
    provideAlerts(STRIPE_ALERTS),
  ],
  exports: [CheckoutsService],
})
export class StripeModule {}
