import { Module } from '@nestjs/common';
import { CandidatesModule } from '../../modules/candidates/candidates.module.js';
import { ClientsModule } from '../../modules/clients/clients.module.js';
import { ConversationsModule } from '../../modules/conversations/conversations.module.js';
import { InvoicesModule } from '../../modules/invoices/invoices.module.js';
import { JobsModule } from '../../modules/jobs/jobs.module.js';
import { LeadsModule } from '../../modules/leads/leads.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { SearchController } from './search.controller.js';

@Module({
  imports: [
    CandidatesModule,
    ClientsModule,
    ConversationsModule,
    InvoicesModule,
    JobsModule,
    LeadsModule,
    ProposalsModule,
  ],
  controllers: [SearchController],
})
export class SearchModule {}
