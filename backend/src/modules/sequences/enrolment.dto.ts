import { DeliveryDto } from '../../core/mail/delivery.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { asSentence, END_REASONS, type Ending, ENDINGS } from './endings.js';
import type { Enrolment } from './enrolment.entity.js';
import { StepDto } from './sequence.dto.js';
import { type Cause, CAUSES } from './sequence.entity.js';
import { nextStepOf } from './timing.js';

export const ENROLMENT_STATUSES = ['running', 'held', 'paused', 'finished', 'stopped'] as const;

export class EnrolmentDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(2) sequenceId: number;
  @ResponseField('After a missed call') sequenceName: string;
  @ResponseField(42, { nullable: true }) leadId: number | null;
  @ResponseField(7, { nullable: true }) candidateId: number | null;
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('call_missed', { enum: CAUSES }) cause: Cause;
  @ResponseField('Priya Nair', { nullable: true }) startedByName: string | null;

  @ResponseField('running', {
    enum: ENROLMENT_STATUSES,
    description: '`paused` while its sequence is off.',
  })
  status: (typeof ENROLMENT_STATUSES)[number];

  @ResponseField(1) stepsDone: number;
  @ResponseField(2) stepsLeft: number;
  @ResponseField(StepDto, { nullable: true }) nextStep: StepDto | null;

  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'Only while it is running.' })
  nextStepAt: Date | null;

  @ResponseField(DeliveryDto, { nullable: true, description: 'Its latest email.' })
  mail: DeliveryDto | null;

  @ResponseField(EXAMPLE_TIME, { nullable: true }) endedAt: Date | null;
  @ResponseField('replied', { nullable: true, enum: END_REASONS }) endReason: Ending | null;

  @ResponseField('They replied.', { nullable: true, description: 'Why it is held, or ended.' })
  explanation: string | null;
}

function statusOf({ endReason, sequence, holdReason }: Enrolment) {
  if (endReason) return endReason === 'finished' ? 'finished' : 'stopped';
  if (!sequence.isActive) return 'paused';
  return holdReason ? 'held' : 'running';
}

export function toEnrolmentDto(enrolment: Enrolment) {
  const { endReason, steps } = enrolment;
  const status = statusOf(enrolment);
  const nextStep = endReason ? undefined : nextStepOf(enrolment);
  return present(EnrolmentDto, enrolment, {
    sequenceName: enrolment.sequence.name,
    status,
    stepsDone: enrolment.doneStepIds.length,
    stepsLeft: nextStep ? steps.length - steps.indexOf(nextStep) : 0,
    nextStep: nextStep ?? null,
    nextStepAt: status === 'running' ? enrolment.nextStepAt : null,
    explanation: endReason ? asSentence(ENDINGS[endReason]) : enrolment.holdReason,
  });
}
