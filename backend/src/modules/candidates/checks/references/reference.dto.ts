import { DeliveryDto } from '../../../../core/mail/delivery.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../../platform/http/dto.js';
import {
  ChoiceField,
  EmailField,
  FlagField,
  NumberField,
  ObjectField,
  ObjectListField,
  TextField,
} from '../../../../platform/http/fields.js';
import {
  REFEREE_STATUSES,
  type RefereeStatus,
  REFERENCES,
  type Rehire,
  REHIRES,
  type Relationship,
  RELATIONSHIPS,
} from '../../../../shared/checks.js';
import { expiryOf, statusOf } from './linked-row.js';
import type { Referee } from './referee.entity.js';
import type { ReferenceRequest } from './request.entity.js';

const WORKED_TOGETHER = 'I managed Sam from 2023 to 2026.';
const STRENGTHS = 'Reliable, and good with customers.';
const IMPROVEMENTS = 'Paperwork.';
const COMMENTS = 'We were sorry to lose them.';

export class AskForRefereesDto {
  @NumberField(2, {
    min: 1,
    max: REFERENCES.mostReferees,
    optional: true,
    description: 'How many referees to ask for. Two, if left out.',
  })
  wanted?: number;
}

class RefereeDetailsDto {
  @TextField('Pat Nguyen') fullName: string;
  @ChoiceField(RELATIONSHIPS) relationship: Relationship;
  @TextField('Bay Roofing', { nullable: true }) organisation?: string | null;
  @TextField('0491 570 110', { nullable: true }) phone?: string | null;
}

export class AskRefereeDto extends RefereeDetailsDto {
  @EmailField('pat@example.com') email: string;
}

export class NameRefereesDto {
  @ObjectListField(AskRefereeDto, { min: 1, max: REFERENCES.mostReferees })
  referees: AskRefereeDto[];
}

export class ResendToRefereeDto {
  @EmailField('pat@example.com', {
    optional: true,
    description: 'A corrected address. The link that went to the old one stops working.',
  })
  email?: string;
}

export class GiveReferenceDto {
  @TextField(WORKED_TOGETHER, { long: true, message: 'Say when and how you worked together' })
  workedTogether: string;

  @TextField(STRENGTHS, { long: true, message: 'Say what they did well' }) strengths: string;
  @TextField(IMPROVEMENTS, { long: true, nullable: true }) improvements?: string | null;
  @ChoiceField(REHIRES) wouldRehire: Rehire;
  @TextField(COMMENTS, { long: true, nullable: true }) comments?: string | null;

  @FlagField({ optional: true, description: 'Lets the candidate’s own download hold the answers.' })
  mayBeShared?: boolean;
}

export class DeclineReferenceDto {
  @TextField('We did not work closely.', { long: true, nullable: true }) reason?: string | null;
}

export class PhoneReferenceDto extends RefereeDetailsDto {
  @EmailField('pat@example.com', { nullable: true }) email?: string | null;
  @ObjectField(GiveReferenceDto) reference: GiveReferenceDto;
}

export class ReferenceDto {
  @ResponseField(WORKED_TOGETHER) workedTogether: string;
  @ResponseField(STRENGTHS) strengths: string;
  @ResponseField(IMPROVEMENTS, { nullable: true }) improvements: string | null;
  @ResponseField('yes', { enum: REHIRES }) wouldRehire: Rehire;
  @ResponseField(COMMENTS, { nullable: true }) comments: string | null;
  @ResponseField(true) isConfidential: boolean;
}

class AskedDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(EXAMPLE_TIME) askedAt: Date;
  @ResponseField(EXAMPLE_TIME, { description: 'When its link stops working.' }) expiresAt: Date;
  @ResponseField(DeliveryDto, { nullable: true, description: 'The latest email with its link.' })
  mail: DeliveryDto | null;
}

export class RefereeDto extends AskedDto {
  @ResponseField('Pat Nguyen') fullName: string;
  @ResponseField('pat@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 110', { nullable: true }) phone: string | null;
  @ResponseField('Bay Roofing', { nullable: true }) organisation: string | null;
  @ResponseField('manager', { enum: RELATIONSHIPS }) relationship: Relationship;
  @ResponseField('given', { enum: REFEREE_STATUSES }) status: RefereeStatus;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) remindedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) answeredAt: Date | null;
  @ResponseField('Mia Tran', { nullable: true, description: 'Who took it by phone.' })
  takenByName: string | null;

  @ResponseField(ReferenceDto, { nullable: true }) reference: ReferenceDto | null;
  @ResponseField('We did not work closely.', { nullable: true }) declineReason: string | null;
}

export const toRefereeDto = (referee: Referee, now: Date): RefereeDto =>
  present(RefereeDto, {
    ...(referee as Omit<Referee, never>),
    status: statusOf(referee, now),
    expiresAt: expiryOf(referee),
    reference: referee.status === 'given' ? present(ReferenceDto, referee as ReferenceDto) : null,
    declineReason: referee.status === 'declined' ? referee.comments : null,
  });

const REQUEST_STATUSES = ['waiting', 'answered', 'cancelled', 'expired'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export class ReferenceRequestDto extends AskedDto {
  @ResponseField('sam@example.com') email: string;
  @ResponseField(2) wanted: number;
  @ResponseField('waiting', { enum: REQUEST_STATUSES }) status: RequestStatus;
}

export const toReferenceRequestDto = (request: ReferenceRequest, now: Date): ReferenceRequestDto =>
  present(ReferenceRequestDto, {
    ...(request as Omit<ReferenceRequest, never>),
    status: statusOf(request, now),
    expiresAt: expiryOf(request),
  });

/** All that a candidate's link shows. */
export class OwnReferenceRequestDto {
  @ResponseField('waiting', { enum: REQUEST_STATUSES }) status: RequestStatus;
  @ResponseField(2) wanted: number;
}

/** All that a referee's link shows. */
export class OwnReferenceDto {
  @ResponseField('waiting', { enum: REFEREE_STATUSES }) status: RefereeStatus;
  @ResponseField('Sam Okafor', { nullable: true, description: 'Only while it is `waiting`.' })
  candidateName: string | null;
}
