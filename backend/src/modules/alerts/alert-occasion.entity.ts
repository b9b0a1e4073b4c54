import { Entity, PrimaryColumn } from 'typeorm';

/** Something that has been alerted on. It outlives its alert, so a deleted one does not return. */
@Entity('alert_occasions')
export class AlertOccasion {
  @PrimaryColumn('text') key: string;
}

/** SQL for the key of one record, `row`, falling due at the time in one of its columns. */
export const occasionOf = (table: string, column: string) =>
  `concat_ws(' ', '${table}.${column}', row.id, extract(epoch FROM row.${column}))`;
