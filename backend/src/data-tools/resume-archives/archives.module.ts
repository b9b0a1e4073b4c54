import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { CandidatesModule } from '../../modules/candidates/candidates.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { ImportsModule } from '../imports/imports.module.js';
import { ArchiveFile, ResumeArchive } from './archive.entities.js';
import { ARCHIVE_HISTORY } from './archive.events.js';
import { ArchivesController } from './archives.controller.js';
import { ArchivesService } from './archives.service.js';
import { FilingService } from './filing.service.js';
import { ImportingTask } from './importing.task.js';
import { UnpackingService } from './unpacking.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([ResumeArchive, ArchiveFile]),
    ActivityModule,
    CandidatesModule,
    ImportsModule,
    ResumesModule,
  ],
  controllers: [ArchivesController],
  providers: [
    ArchivesService,
    FilingService,
    ImportingTask,
    UnpackingService,
    provideHistory(ARCHIVE_HISTORY),
  ],
})
export class ArchivesModule {}
