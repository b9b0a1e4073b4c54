import { Module } from '@nestjs/common';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { NotesController } from './notes.controller.js';
import { NotesService } from './notes.service.js';

@Module({
  imports: [ApplicationsModule, ProposalsModule],
  controllers: [NotesController],
  providers: [NotesService],
})
export class NotesModule {}
