import { applyDecorators } from '@nestjs/common';
import { isTimeZone } from 'class-validator';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  DateField,
  EditOf,
  EmailField,
  FlagField,
  NumberField,
  ObjectListField,
  Satisfies,
  TextField,
  TextListField,
} from '../../platform/http/fields.js';
import { CONTRACT_FIELDS } from '../../shared/contract-fields.js';
import { isCalendarDate } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { placeholderOf } from '../../shared/template-fields.js';
import { isAbn } from './abn.js';
import { ContractValuesDto } from './contract.dto.js';

export const STATES = ['VIC', 'NSW', 'QLD', 'WA', 'SA', 'TAS', 'ACT', 'NT'] as const;

export const isTimeOfDay = (text: string) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);

const AreDates = () =>
  Satisfies(
    (dates: string[]) => dates.every(isCalendarDate),
    'must each be a date such as 2027-03-01',
  );

export const AbnField = () =>
  applyDecorators(
    TextField('51 824 753 556', { nullable: true }),
    Satisfies(isAbn, 'must be 11 digits that pass the ABN check'),
  );

export class ClauseDto {
  @TextField('Payment') heading: string;
  @TextField('Our invoice is payable within 24 hours of issue.', { long: true }) text: string;
}

const REPEATS = ['daily', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'once'] as const;

export class BlockedTimeDto {
  @ChoiceField(REPEATS) repeats: (typeof REPEATS)[number];
  @DateField({ nullable: true, description: 'For one that is `once`.' }) date?: string | null;

  @Satisfies(isTimeOfDay, 'must be a time such as 12:00')
  @TextField('12:00')
  from: string;

  @Satisfies(isTimeOfDay, 'must be a time such as 13:00')
  @TextField('13:00')
  until: string;
}

export class BusinessSettings extends ContractValuesDto {
  @TextField('Firstday Hiring') tradingName: string;

  @AbnField() abn: string | null;

  @Satisfies(
    (text: string) => text.replace(/\D/g, '').length >= 6,
    'must be a number that people can ring',
  )
  @TextField('(03) 5550 0100')
  phone: string;

  @EmailField('hello@example.com') email: string;
  @TextField('1 Example Street, Melbourne VIC 3000') address: string;
  @ChoiceField(STATES) state: (typeof STATES)[number];

  @Satisfies(isTimeZone, 'must be a time zone, such as Australia/Melbourne')
  @TextField('Australia/Melbourne')
  timeZone: string;

  @Satisfies(isTimeOfDay, 'must be a time such as 09:00')
  @TextField('09:00', { description: 'Monday to Friday, in `timeZone`.' })
  opensAt: string;

  @Satisfies(isTimeOfDay, 'must be a time such as 17:00')
  @TextField('17:00')
  closesAt: string;

  @AreDates()
  @TextListField(['2027-08-11'], {
    description: 'Public holidays that are not state-wide. A guarantee does not count them.',
  })
  localHolidays: string[];

  @AreDates()
  @TextListField(['2026-12-29'], {
    description: 'Besides weekends and public holidays.',
  })
  closedDates: string[];

  @NumberField(15, {
    min: 5,
    max: 240,
    description: 'Calls can start this often, from opening time.',
  })
  callsEveryMinutes: number;

  @NumberField(2, { min: 0, max: 168 }) callNoticeHours: number;
  @NumberField(14, { min: 1, max: 60 }) callDaysAhead: number;
  @ObjectListField(BlockedTimeDto, { min: 0, max: 100 }) blockedTimes: BlockedTimeDto[];

  @NumberField(3500_00, { min: LIMITS.feeMinCents, max: LIMITS.feeMaxCents })
  defaultFeeCents: number;

  @TextListField(['Sales Representative'], { min: 1, description: 'The first is the default.' })
  roleTitles: string[];

  @FlagField({ description: 'Whether a new proposal starts with its reminders on.' })
  sendsProposalReminders: boolean;

  /** Stored with its placeholders, which `BusinessPageService` fills in for the API. */
  @ObjectListField(ClauseDto, {
    min: 1,
    max: 40,
    description:
      'With the values filled in. Text that is sent back unchanged goes on following them.',
  })
  proposalTerms: ClauseDto[];
}

class BusinessPage extends BusinessSettings {
  @ObjectListField(ClauseDto, {
    min: 1,
    max: 40,
    description: `The same terms with their placeholders: ${CONTRACT_FIELDS.map(placeholderOf).join(', ')}. When this is changed, \`proposalTerms\` is ignored.`,
  })
  proposalWording: ClauseDto[];
}

export class BusinessSettingsDto extends BusinessPage {
  @ResponseField('business') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}

export class UpdateBusinessSettingsDto extends EditOf(BusinessPage) {}
