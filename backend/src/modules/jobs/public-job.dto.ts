import { EXAMPLE_TIME, present, ResponseField } from '../../platform/http/dto.js';
import type { JobRole } from './job-role.entity.js';
import { addressOf } from './remote.js';

const SALARY = { nullable: true, description: 'Whole dollars a year. Null if it is not shown.' };

/** All that the public learns of a role. */
export class PublicJobDto {
  @ResponseField('solar-consultant-geelong-vic-42') slug: string;
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField('Geelong', { nullable: true }) locality: string | null;
  @ResponseField('VIC', { nullable: true }) state: string | null;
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
  @ResponseField(['Solar sales']) skills: string[];
  @ResponseField(2, { nullable: true }) minYearsExperience: number | null;
  @ResponseField('Sell solar to homeowners who have asked for a visit.') advert: string;
  @ResponseField(EXAMPLE_TIME) publishedAt: Date;
}

export const toPublicJobDto = (role: JobRole) =>
  present(PublicJobDto, {
    ...role,
    ...(!role.showsSalary && { salaryMin: null, salaryMax: null }),
    slug: role.slug ?? '',
    advert: role.advert ?? '',
    publishedAt: role.publishedAt ?? role.createdAt,
    ...addressOf(role.location),
    employer: role.namesClient ? role.clientCompany.companyName : null,
  });
