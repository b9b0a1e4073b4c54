import { Column, Entity } from 'typeorm';
import { ExpressionIndex, InstantColumn, Row } from '../../../platform/database/columns.js';

/** A spell of forms past the rate. It is there so that staff are told of each only once. */
@Entity('spam_waves')
@ExpressionIndex('spam_waves_one_open_idx')
export class Wave extends Row {
  @InstantColumn() lastFormAt: Date;
  @Column('integer') forms: number;
  @Column('boolean', { default: false }) isOver: boolean;
}
