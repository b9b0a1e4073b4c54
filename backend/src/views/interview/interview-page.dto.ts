import { OfferDto } from '../../modules/shortlists/offer.dto.js';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { TextField } from '../../platform/http/fields.js';
import { type Verdict, VERDICTS } from '../../shared/shortlists.js';

export class MessageToStaffDto {
  @TextField('I can only do evenings.', {
    long: true,
    nullable: true,
    description: 'Only staff read it.',
  })
  message?: string | null;
}

class OwnInterviewDto {
  @ResponseField(EXAMPLE_TIME) startsAt: Date;
  @ResponseField(false) hasBegun: boolean;
  @ResponseField('yes', { enum: VERDICTS, nullable: true, description: 'Null for the candidate.' })
  verdict: Verdict | null;
}

class OfferStartDto {
  @ResponseField(80_000, { nullable: true }) salary: number | null;
  @ResponseField('2027-03-01', { format: 'date', nullable: true }) startDate: string | null;
}

/** All that the holder of an interview's link can learn. */
export class InterviewPageDto {
  @ResponseField('candidate', { enum: ['candidate', 'client'], description: 'Whose link it is.' })
  side: 'candidate' | 'client';
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Sam Okafor') candidateName: string;
  @ResponseField('Jo Citizen', { nullable: true }) interviewerName: string | null;
  @ResponseField(30, { nullable: true }) minutes: number | null;
  @ResponseField('12 Example Street, Geelong', { nullable: true }) place: string | null;

  @ResponseField(OwnInterviewDto, {
    nullable: true,
    description: 'The latest that is not cancelled.',
  })
  interview: OwnInterviewDto | null;
  @ResponseField(true, { description: 'The candidate is invited to book one.' }) isInvited: boolean;
  @ResponseField([EXAMPLE_TIME], { description: 'When it can be booked, or moved to.' })
  slots: Date[];
  @ResponseField(false) hasAskedForTimes: boolean;
  @ResponseField(false, { description: 'The client can give a verdict, or change it.' })
  takesVerdict: boolean;
  @ResponseField(false, { description: 'The client has said why they passed.' }) hasReason: boolean;
  @ResponseField(OfferDto, { nullable: true, description: 'The latest.' }) offer: OfferDto | null;
  @ResponseField(OfferStartDto, { nullable: true, description: 'From the brief, for the client.' })
  offerStart: OfferStartDto | null;
}
