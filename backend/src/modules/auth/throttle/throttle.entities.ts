import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns.js';

@Entity('sign_in_counts')
export class SignInCount {
  /** Hashed, as people type passwords into the address box too. */
  @PrimaryColumn('text') key: string;
  @Column('integer') failures: number;
  @InstantColumn() endsAt: Date;
}

/** A browser or a network from which an account has signed in. */
@Entity('familiar_places')
export class FamiliarPlace {
  @PrimaryColumn('text') email: string;
  @PrimaryColumn('text') place: string;
  @InstantColumn() seenAt: Date;
}
