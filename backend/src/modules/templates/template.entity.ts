import { Column, Entity, VirtualColumn } from 'typeorm';
import { EditableRow, OneOf } from '../../platform/database/columns.js';
import type { AboutType } from '../../shared/about.js';
import { TEMPLATE_CHANNELS, type TemplateChannel } from '../../shared/template-fields.js';

/** A message that staff have saved, to write again and again. */
@Entity('templates')
@OneOf('channel', TEMPLATE_CHANNELS)
export class Template extends EditableRow {
  @Column('text') name: string;
  @Column('text') channel: TemplateChannel;
  /** Blank for a text message. */
  @Column('text', { default: '' }) subject: string;
  /** HTML for an email, and plain text for a text message. */
  @Column('text') body: string;
  /** The kinds of record on which it is offered first. With none, it suits them all. */
  @Column('text', { array: true, default: '{}' }) suits: AboutType[];

  @VirtualColumn('boolean', {
    query: (row) => `SELECT count(*) > 0 FROM sequence_steps WHERE template_id = ${row}.id`,
  })
  isInSequence: boolean;
}

export type TemplateText = Pick<Template, 'channel' | 'subject' | 'body'>;
