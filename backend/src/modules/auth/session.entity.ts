import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Read and written by connect-pg-simple. It is described here so that migrations own the table. */
@Entity('sessions')
export class Session {
  @PrimaryColumn('text') sid: string;
  @Column('jsonb') sess: object;
  @Column('timestamptz') @Index() expire: Date;
}
