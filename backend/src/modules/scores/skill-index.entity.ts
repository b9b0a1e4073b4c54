import { Column, Entity, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/** A skill for which every resume's mentions are kept. */
@Entity('indexed_skills')
export class IndexedSkill {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;
  /** Any of its spellings. */
  @Column('tsquery', { unique: true }) query: string;
}

/** A trigger on `resumes` keeps these. A foreign key would lock every resume that a new skill is in. */
@Entity('skill_mentions')
export class SkillMention {
  @PrimaryColumn('integer') skillId: number;
  @PrimaryColumn('integer') @Index() resumeId: number;
}
