import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalInteger, Row } from '../../platform/database/columns.js';

/** A name, address or phone that a merge set aside. Privacy requests still count it as theirs. */
@Entity('former_identities')
export class FormerIdentity extends Row {
  @OptionalInteger() @ForeignKey('leads', { onDelete: 'CASCADE' }) @Index() leadId: number | null;

  @OptionalInteger()
  @ForeignKey('candidates', { onDelete: 'CASCADE' })
  @Index()
  candidateId: number | null;

  @Column('text') kind: 'name' | 'email' | 'phone';
  @Column('text') value: string;
}
