import { Module } from '@nestjs/common';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SearchController } from './search.controller.js';

@Module({
  imports: [CandidatesModule, ClientsModule, JobsModule, LeadsModule, ProposalsModule],
  controllers: [SearchController],
})
export class SearchModule {}
