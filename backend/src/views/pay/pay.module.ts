import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { InvoicesModule } from '../../modules/invoices/invoices.module.js';
import { StripeModule } from '../../modules/stripe/stripe.module.js';
import { PayController } from './pay.controller.js';
import { PayService } from './pay.service.js';

@Module({
  imports: [InvoicesModule, SettingsModule, StripeModule],
  controllers: [PayController],
  providers: [PayService],
})
export class PayModule {}
