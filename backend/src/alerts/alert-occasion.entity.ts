import { Entity, PrimaryColumn } from 'typeorm';

/** Something that has been alerted on. It outlives its alert, so a deleted one does not return. */
@Entity('alert_occasions')
export class AlertOccasion {
  @PrimaryColumn('text') key: string;
}
