import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { FilesModule } from '../../platform/files/files.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { DeadlinesTask } from './deadlines.task.js';
import { ProposalEvent } from './entities/proposal-event.entity.js';
import { ProposalSeal } from './entities/proposal-seal.entity.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import { Proposal } from './entities/proposal.entity.js';
import { KickOff } from './kick-off.js';
import { ProposalLinkController } from './proposal-link.controller.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { PROPOSAL_ALERTS } from './proposals.alerts.js';
import { ProposalsController } from './proposals.controller.js';
import { PROPOSAL_HISTORY } from './proposals.history.js';
import { ProposalsService } from './proposals.service.js';
import { RepliesService } from './replies.service.js';
import { SealKeeper } from './sealing/seal-keeper.js';
import { SealController } from './sealing/seal.controller.js';
import { SealingService } from './sealing/sealing.service.js';
import { Timeline } from './sealing/timeline.js';
import { VerifyingService } from './sealing/verifying.service.js';
import { SendingService } from './sending.service.js';
import { SigningService } from './signing.service.js';
import { TrackingController } from './tracking/tracking.controller.js';
import { TrackingService } from './tracking/tracking.service.js';
import { VersionsService } from './versions.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      Proposal,
      ProposalVersion,
      ProposalSignature,
      ProposalSeal,
      ProposalEvent,
    ]),
    ActivityModule,
    AlertsModule,
    ClientsModule,
    FilesModule,
    JobsModule,
    LeadsModule,
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [ProposalsController, ProposalLinkController, TrackingController, SealController],
  providers: [
    ProposalsService,
    ProposalReader,
    VersionsService,
    SendingService,
    SigningService,
    TrackingService,
    ProposalNotices,
    RepliesService,
    KickOff,
    SealKeeper,
    SealingService,
    Timeline,
    DeadlinesTask,
    VerifyingService,
    provideHistory(PROPOSAL_HISTORY),
    provideAlerts(PROPOSAL_ALERTS),
  ],
  exports: [ProposalReader, ProposalsService, SealingService],
})
export class ProposalsModule {}
