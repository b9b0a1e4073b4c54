import { EXAMPLE_TIME, present, ResponseField } from '../../platform/http/dto.js';
import { addDays } from '../../shared/dates.js';
import { instantAt } from '../../shared/wall-time.js';
import { advertHtmlOf } from './advert-text.js';
import type { JobRole } from './job-role.entity.js';
import { PublicQuestionDto, toPublicQuestionDto } from './question.dto.js';
import { addressOf } from './remote.js';

const SALARY = { nullable: true, description: 'Whole dollars a year. Null if it is not shown.' };

/** All that the public learns of a role. */
export class PublicJobDto {
  @ResponseField('solar-consultant-geelong-vic-42') slug: string;
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField('Geelong', { nullable: true }) locality: string | null;
  @ResponseField('VIC', { nullable: true }) state: string | null;
  @ResponseField('3220', { nullable: true }) postcode: string | null;
  @ResponseField(false, { description: 'Wholly remote, not hybrid.' }) isRemote: boolean;
  @ResponseField('Sunward Solar', {
    nullable: true,
    description: 'Null unless staff name the client.',
  })
  employer: string | null;
  @ResponseField('Full-time', { nullable: true }) roleType: string | null;
  @ResponseField('Solar', { nullable: true }) industry: string | null;
  @ResponseField(70_000, SALARY) salaryMin: number | null;
  @ResponseField(90_000, SALARY) salaryMax: number | null;
  @ResponseField('Uncapped commission', { nullable: true }) commission: string | null;
  @ResponseField(130_000, SALARY) onTargetEarnings: number | null;
  @ResponseField(['Solar sales']) skills: string[];
  @ResponseField(2, { nullable: true }) minYearsExperience: number | null;
  @ResponseField('Sell solar to homeowners who have asked for a visit.') advert: string;
  @ResponseField('<p>Sell solar to homeowners who have <strong>asked for a visit</strong>.</p>', {
    description: 'The same with its formatting, safe to put in a page.',
  })
  advertHtml: string;
  @ResponseField(EXAMPLE_TIME) publishedAt: Date;
  @ResponseField('2027-03-01', {
    nullable: true,
    format: 'date',
    description: 'The last day to apply, in the agency’s time zone.',
  })
  closesOn: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'The last second of that day.' })
  closesAt: Date | null;
  @ResponseField([PublicQuestionDto]) questions: PublicQuestionDto[];
}

const endOf = (day: string, timeZone: string) =>
  new Date(instantAt(`${addDays(day, 1)}T00:00`, timeZone).getTime() - 1_000);

export const toPublicJobDto = (role: JobRole, timeZone: string) =>
  present(PublicJobDto, {
    ...role,
    ...(!role.showsSalary && { salaryMin: null, salaryMax: null }),
    slug: role.slug ?? '',
    advert: role.advert ?? '',
    advertHtml: advertHtmlOf(role),
    closesAt: role.closesOn ? endOf(role.closesOn, timeZone) : null,
    questions: role.questions.map(toPublicQuestionDto),
    publishedAt: role.publishedAt ?? role.createdAt,
    ...addressOf(role.location),
    employer: role.namesClient ? role.clientCompany.companyName : null,
  });
