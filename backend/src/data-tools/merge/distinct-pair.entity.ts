import { Entity, PrimaryColumn } from 'typeorm';

/** Two records that staff have said are not duplicates, lower id first. */
@Entity('distinct_pairs')
export class DistinctPair {
  @PrimaryColumn('text') kind: string;
  @PrimaryColumn('integer') firstId: number;
  @PrimaryColumn('integer') secondId: number;
}
