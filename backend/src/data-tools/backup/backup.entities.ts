import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import type { JobName, Outcome } from './backup-jobs.js';

/** A job's last success. */
@Entity('backup_jobs')
export class BackupJob {
  @PrimaryColumn('text') job: JobName;
  /** The store and its keys, or the folder. */
  @Column('text') place: string;
  /** When it began. */
  @InstantColumn() doneAt: Date;
  @Column('jsonb') outcome: Outcome;
}

/** A backup that this database began to send, or that a restore told it to carry on from. */
@Entity('own_backups')
export class OwnBackup {
  @PrimaryColumn('text') name: string;
}
