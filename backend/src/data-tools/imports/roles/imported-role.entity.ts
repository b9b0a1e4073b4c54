import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';

/** Which row of a file a role was, so that it is known again after staff have edited it. */
@Entity('imported_roles')
export class ImportedRole {
  @PrimaryColumn('integer') @ForeignKey('job_roles', { onDelete: 'CASCADE' }) jobRoleId: number;
  /** A hash of its id in the other program, or else of its title, location and date there. */
  @Column('text') key: string;
}
