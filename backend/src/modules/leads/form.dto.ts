import { ResponseField, SuccessDto } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EmailField,
  FlagField,
  ObjectField,
  TextField,
  TrapField,
} from '../../platform/http/fields.js';
import { TEAM_SIZES, TIMELINES } from '../../shared/enquiry-options.js';
import { LIMITS } from '../../shared/limits.js';

// An ad network decides how long these are, and that must never cost the agency an enquiry.
const PARAMETER = { nullable: true, max: LIMITS.url };

export class CampaignDto {
  @TextField('google', PARAMETER) utm_source?: string | null;
  @TextField('cpc', PARAMETER) utm_medium?: string | null;
  @TextField('solar-sales', PARAMETER) utm_campaign?: string | null;
  @TextField('hire solar reps', PARAMETER) utm_term?: string | null;
  @TextField('headline-b', PARAMETER) utm_content?: string | null;
  @TextField('Cj0KCQ', PARAMETER) gclid?: string | null;
  @TextField('0AAAAAD', PARAMETER) gbraid?: string | null;
  @TextField('ClEKCA', PARAMETER) wbraid?: string | null;
  @TextField('5f1c0e', PARAMETER) msclkid?: string | null;
  @TextField('IwAR2F', PARAMETER) fbclid?: string | null;
}

/** What every form on the site sends. */
export class SiteFormDto {
  @EmailField('jo@example.com') email: string;

  @FlagField({ optional: true, description: 'True only if the person ticked the box.' })
  hasConsentedToMarketing?: boolean;

  @ObjectField(CampaignDto, { nullable: true }) campaign?: CampaignDto | null;

  @TrapField() faxNumber?: string | null;
}

export class ContactDto extends SiteFormDto {
  @TextField('Jo Citizen') fullName: string;
  @TextField('Sunward Solar') companyName: string;
  @TextField('0491 570 156', { message: 'Phone number is required' }) phone: string;
  @TextField('Two solar consultants', { message: 'Please select a role' }) roles: string;

  @TextField('1-2-weeks', {
    message: 'Please select a timeline',
    description: `The site sends one of: ${Object.keys(TIMELINES).join(', ')}.`,
  })
  urgency: string;

  @TextField(TEAM_SIZES[1], { nullable: true }) teamSize?: string | null;
  @TextField('$75,000 plus commission', { nullable: true }) salary?: string | null;
  @TextField('2+ years in sales', { nullable: true }) experience?: string | null;
  @TextField('We open in Ballarat in March.', { nullable: true, long: true }) message?:
    string | null;

  @ChoiceField(['booking', 'landing'], { optional: true, description: 'Which form was used.' })
  form?: 'booking' | 'landing';
}

export class EnquiryReceivedDto extends SuccessDto {
  @ResponseField('https://hire.example.com/call/9f2c', {
    description: 'Opens the slot picker. Its last part is the token for `/api/calls/{token}`.',
  })
  bookingUrl: string;
}

export class GuideRequestDto extends SiteFormDto {
  @TextField('Jo Citizen', { optional: true, description: 'Or `firstName` and `lastName`.' })
  name?: string;

  @TextField('Jo', { optional: true }) firstName?: string;
  @TextField('Citizen', { optional: true }) lastName?: string;
  @TextField('Sunward Solar', { nullable: true }) company?: string | null;
}
