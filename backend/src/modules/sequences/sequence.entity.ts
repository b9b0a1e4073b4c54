import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  EditableRow,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';

export const AUDIENCES = ['lead', 'candidate'] as const;
export type Audience = (typeof AUDIENCES)[number];

export const CAUSES = ['by_hand', 'guide_requested', 'enquiry_unanswered', 'call_missed'] as const;
export type Cause = (typeof CAUSES)[number];

export const STEP_KINDS = ['email', 'follow_up'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface Step {
  id: number;
  kind: StepKind;
  waitDays: number;
  templateId: number | null;
  templateName: string | null;
  description: string | null;
}

export const stepsOf = (sequenceId: string) => `
  SELECT coalesce(json_agg(json_build_object(
    'id', step.id, 'kind', step.kind, 'waitDays', step.wait_days, 'templateId', step.template_id,
    'templateName', template.name, 'description', step.description) ORDER BY step.place), '[]')
  FROM sequence_steps step LEFT JOIN templates template ON template.id = step.template_id
  WHERE step.sequence_id = ${sequenceId}`;

const countsOf = (row: string) => `
  SELECT json_build_object(
    'current', count(*) FILTER (WHERE ended_at IS NULL),
    'held', count(*) FILTER (WHERE hold_reason IS NOT NULL),
    'responded', count(*) FILTER (WHERE end_reason IN ('replied', 'enquired', 'applied', 'booked', 'signed')),
    'ended', count(ended_at))
  FROM enrolments WHERE sequence_id = ${row}.id`;

/** A few timed steps, for leads or for candidates. */
@Entity('sequences')
@OneOf('audience', AUDIENCES)
@OneOf('starts_on', CAUSES)
export class Sequence extends EditableRow {
  @Column('text') name: string;
  @Column('text') audience: Audience;
  /** The event that starts it. Staff can start any by hand. */
  @Column('text') startsOn: Cause;
  @Column('boolean', { default: false }) isActive: boolean;

  @VirtualColumn('json', { query: (row) => stepsOf(`${row}.id`) }) steps: Step[];

  @VirtualColumn('json', { query: countsOf, select: false })
  counts: { current: number; held: number; responded: number; ended: number };
}

/** It keeps its id through an edit, which is how people keep their place. */
@Entity('sequence_steps')
@OneOf('kind', STEP_KINDS)
@Check(`(template_id IS NULL) = (kind = 'follow_up') AND (description IS NULL) = (kind = 'email')`)
export class SequenceStep extends Row {
  @Column('integer') @ForeignKey('sequences', { onDelete: 'CASCADE' }) @Index() sequenceId: number;
  @Column('integer') place: number;
  @Column('text') kind: StepKind;
  /** Business days after the step before, or after the start. */
  @Column('integer') waitDays: number;
  @OptionalInteger() @ForeignKey('templates') templateId: number | null;
  @OptionalText() description: string | null;
}
