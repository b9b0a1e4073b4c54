import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';

/** One page of Settings. `value` holds what the owner has changed from the defaults. */
@Entity('settings')
export class Setting {
  @PrimaryColumn('text') name: string;
  @Column('jsonb') value: object;
  @InstantColumn() updatedAt: Date;
}
