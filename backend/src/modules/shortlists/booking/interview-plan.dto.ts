import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import {
  EmailField,
  FlagField,
  InstantField,
  InstantListField,
  NumberField,
  TextField,
  TimeZoneField,
} from '../../../platform/http/fields.js';
import { LIMITS } from '../../../shared/limits.js';
import { BRIEF_LIMITS } from '../../../shared/shortlists.js';
import { ReaderZoneField } from '../../calendars/calendar.dto.js';

const PLACE = '12 Example Street, Geelong';
const HOURS = 'The start of each hour in which the client can interview.';
const AT_ONCE = 'Candidates may book as soon as they are presented.';

export class InterviewPlanInputDto {
  @TextField('Jo Citizen', { message: 'Say who will interview' }) interviewerName: string;
  @EmailField('jo@example.com') interviewerEmail: string;

  @TextField(PLACE, { max: LIMITS.url, message: 'Give an address, or a link to a video call' })
  place: string;

  @NumberField(30, { min: 10, max: 480 }) minutes: number;
  @TimeZoneField() timeZone: string;
  @InstantListField(BRIEF_LIMITS.openHours, { min: 0, description: HOURS }) openHours: string[];
  @FlagField({ description: AT_ONCE }) booksAtOnce: boolean;
}

export class InterviewPlanDto {
  @ResponseField('Jo Citizen') interviewerName: string;
  @ResponseField('jo@example.com') interviewerEmail: string;
  @ResponseField(PLACE, { description: 'Blank until it is first saved.' }) place: string;
  @ResponseField(30) minutes: number;
  @ResponseField('Australia/Perth', {
    nullable: true,
    description: 'Null until it is first saved.',
  })
  timeZone: string | null;
  @ResponseField([EXAMPLE_TIME], { description: HOURS }) openHours: Date[];
  @ResponseField(false, { description: AT_ONCE }) booksAtOnce: boolean;
}

export class ChooseInterviewTimeDto {
  @InstantField({ description: 'One of the open times.' }) startsAt: string;
  @ReaderZoneField('A candidate’s, for their mail.')
  timeZone?: string;
}

export class BookingInvitationDto {
  @ResponseField('https://hire.example.com/interview/9f2c', {
    description: 'The candidate’s page.',
  })
  url: string;
  @ResponseField('queued', { enum: ['queued', 'held'] }) delivery: 'queued' | 'held';
}
