import { EXAMPLE_TIME, present, ResponseField } from '../../../platform/http/dto.js';
import { InstantField, TextField } from '../../../platform/http/fields.js';
import { ReaderZoneField } from '../../calendars/calendar.dto.js';
import {
  SCREEN_STATUSES,
  type ScreenBooking,
  type ScreenStatus,
  statusOf,
} from './screen-booking.entity.js';

class ScreenTimeDto {
  @ResponseField('booked', { enum: SCREEN_STATUSES }) status: ScreenStatus;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) startsAt: Date | null;
}

export class ScreenBookingDto extends ScreenTimeDto {
  @ResponseField(EXAMPLE_TIME) invitedAt: Date;
  @ResponseField(3, { nullable: true }) hostId: number | null;
  @ResponseField('Mia Tran', { nullable: true }) hostName: string | null;
  @ResponseField('0491 570 157', { nullable: true, description: 'If not that of their record.' })
  phone: string | null;
}

export const toScreenBookingDto = (screen: ScreenBooking, now: Date) =>
  present(ScreenBookingDto, { ...screen, status: statusOf(screen, now) });

/** Like the rest of a candidate's page, it holds nothing about the person. */
export class OwnScreenDto extends ScreenTimeDto {
  @ResponseField(false, { description: 'Whether we have no number to ring.' }) needsPhone: boolean;
  @ResponseField([EXAMPLE_TIME]) slots: Date[];
}

export class ChooseScreenTimeDto {
  @InstantField() startsAt: string;

  @TextField('0491 570 157', {
    optional: true,
    description: 'The number to ring. By default, the one already given.',
  })
  phone?: string;

  @ReaderZoneField('For mail. By default the agency’s.') timeZone?: string;
}

class NotInvitedDto {
  @ResponseField(42) id: number;
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField('They have no email address') reason: string;
}

export class ScreenInvitationsDto {
  @ResponseField(3, { description: 'How many were invited.' }) count: number;
  @ResponseField([NotInvitedDto]) skipped: NotInvitedDto[];
  @ResponseField('queued', { enum: ['queued', 'held'] }) delivery: 'queued' | 'held';
}

export class BookedScreenDto {
  @ResponseField(42) applicationId: number;
  @ResponseField(9) candidateId: number;
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField(7) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(EXAMPLE_TIME) startsAt: Date;
  @ResponseField('Mia Tran', { nullable: true }) hostName: string | null;
}
