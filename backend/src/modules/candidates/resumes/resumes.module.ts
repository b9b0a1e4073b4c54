import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CandidatesModule } from '../candidates.module.js';
import { ReadingTask } from './reading.task.js';
import { Resume } from './resume.entity.js';
import { ResumesController } from './resumes.controller.js';
import { ResumesService } from './resumes.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Resume]), CandidatesModule],
  controllers: [ResumesController],
  providers: [ResumesService, ReadingTask],
  exports: [ResumesService, ReadingTask],
})
export class ResumesModule {}
