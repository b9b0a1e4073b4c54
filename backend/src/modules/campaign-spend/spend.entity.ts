import { Check, Column, Entity, Index } from 'typeorm';
import { EditableRow } from '../../platform/database/columns.js';

/** What a campaign cost over a run of whole days. */
@Entity('campaign_spend')
@Index(['startsOn', 'endsOn'])
@Check('campaign_spend_in_order', 'starts_on <= ends_on')
export class Spend extends EditableRow {
  /** As it was typed. It is compared with a lead's `leadSource` by `campaignKey`. */
  @Column('text') campaign: string;
  @Column('date') startsOn: string;
  @Column('date') endsOn: string;
  @Column('integer') amountCents: number;
}
