import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ScoresService } from './scores.service.js';
import { IndexedSkill, SkillMention } from './skill-index.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([IndexedSkill, SkillMention]), SettingsModule],
  providers: [ScoresService],
  exports: [ScoresService],
})
export class ScoresModule {}
