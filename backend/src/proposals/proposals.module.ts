import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../activity/activity.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { MailModule } from '../mail/mail.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { ProposalEvent } from './entities/proposal-event.entity.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import { Proposal } from './entities/proposal.entity.js';
import { ExpiryTask } from './expiry.task.js';
import { ProposalLinkController } from './proposal-link.controller.js';
import { ProposalReader } from './proposal-reader.js';
import { ProposalsController } from './proposals.controller.js';
import { ProposalsService } from './proposals.service.js';
import { SendingService } from './sending.service.js';
import { SigningService } from './signing.service.js';
import { TrackingService } from './tracking.service.js';
import { VersionsService } from './versions.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Proposal, ProposalVersion, ProposalSignature, ProposalEvent]),
    ActivityModule,
    AlertsModule,
    ClientsModule,
    MailModule,
    SettingsModule,
  ],
  controllers: [ProposalsController, ProposalLinkController],
  providers: [
    ProposalsService,
    ProposalReader,
    VersionsService,
    SendingService,
    SigningService,
    TrackingService,
    ExpiryTask,
  ],
  exports: [ProposalReader],
})
export class ProposalsModule {}
