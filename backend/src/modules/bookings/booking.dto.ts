import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  IdField,
  InstantField,
  TextField,
} from '../../platform/http/fields.js';
import { CALL_KINDS, type CallKind } from '../../shared/calls.js';
import { ReaderZoneField } from '../calendars/calendar.dto.js';
import { type Booking, callerOf } from './booking.entity.js';

export const BOOKING_STATUSES = ['booked', 'cancelled'] as const;

export class CallTimeDto {
  @ChoiceField(CALL_KINDS, { description: '`hiring` takes 15 minutes, and `discovery` 30.' })
  kind: CallKind;

  @InstantField() startsAt: string;

  @TextField('0491 570 156', {
    optional: true,
    message: 'Phone number is required',
    description: 'The number to ring. By default, the one already given.',
  })
  phone?: string;
}

export class ChooseSlotDto extends CallTimeDto {
  @ReaderZoneField('For mail. By default the agency’s.') timeZone?: string;
}

export class HostedCallDto extends CallTimeDto {
  @IdField({
    nullable: true,
    description: 'Who takes it. By default its present host, the lead’s owner, or whoever is free.',
  })
  hostId?: number | null;
}

export class CreateBookingDto extends HostedCallDto {
  @IdField() leadId: number;

  @TextField('Ben Ng', { nullable: true, description: 'Who it is with, if not the lead.' })
  fullName?: string | null;
}

export class UpdateBookingDto extends EditOf(HostedCallDto) {}

export class OwnCallDto {
  @ResponseField('hiring', { enum: CALL_KINDS }) kind: CallKind;
  @ResponseField(EXAMPLE_TIME) startsAt: Date;
  @ResponseField('booked', { enum: [...BOOKING_STATUSES, 'over'] }) status:
    'booked' | 'cancelled' | 'over';
}

class SlotsDto {
  @ResponseField([EXAMPLE_TIME]) hiring: Date[];
  @ResponseField([EXAMPLE_TIME]) discovery: Date[];
}

/** All that a link's holder learns. Anyone can name a lead, so only its owner's free times come from it. */
export class PickerDto {
  @ResponseField(OwnCallDto, { nullable: true }) call: OwnCallDto | null;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
  @ResponseField(false, { description: 'Whether `phone` holds no number that can be rung.' })
  isPhoneDoubtful: boolean;
  @ResponseField(SlotsDto) slots: SlotsDto;
}

export class BookingDto extends RecordDto {
  @ResponseField(7) leadId: number;
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('Sunward Solar', { nullable: true }) companyName: string | null;
  @ResponseField('hiring', { enum: CALL_KINDS }) kind: CallKind;
  @ResponseField('booked', { enum: BOOKING_STATUSES }) status: (typeof BOOKING_STATUSES)[number];
  @ResponseField(EXAMPLE_TIME) startsAt: Date;
  @ResponseField(EXAMPLE_TIME) endsAt: Date;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('0491 570 156') phone: string;
  @ResponseField('Australia/Perth', { description: 'The visitor’s.' }) timeZone: string;
  @ResponseField(3, { nullable: true, description: 'Who takes it.' }) hostId: number | null;
  @ResponseField('Mia Tran', { nullable: true }) hostName: string | null;
  @AssignedToField('Its host, or else its lead’s owner.') assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
}

export const toBookingDto = (booking: Booking) =>
  present(BookingDto, {
    ...booking,
    ...callerOf(booking),
    ...assignment(booking),
    status: booking.cancelledAt ? 'cancelled' : 'booked',
  });
