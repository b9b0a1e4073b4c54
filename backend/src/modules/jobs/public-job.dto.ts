import { EXAMPLE_TIME, present, Shown } from '../../platform/http/dto.js';
import type { JobRole } from './job-role.entity.js';
import { addressOf } from './remote.js';

const SALARY = { nullable: true, description: 'Whole dollars a year. Null if it is not shown.' };

/** All that the public learns of a role. */
export class PublicJobDto {
  @Shown('solar-consultant-geelong-vic-42') slug: string;
  @Shown('Solar Consultant') title: string;
  @Shown('Geelong, VIC') location: string;
  @Shown('Geelong', { nullable: true }) locality: string | null;
  @Shown('VIC', { nullable: true }) state: string | null;
  @Shown(false, { description: 'Wholly remote, not hybrid.' }) isRemote: boolean;
  @Shown('Sunward Solar', { nullable: true, description: 'Null unless staff name the client.' })
  employer: string | null;
  @Shown('Full-time', { nullable: true }) roleType: string | null;
  @Shown('Solar', { nullable: true }) industry: string | null;
  @Shown(70_000, SALARY) salaryMin: number | null;
  @Shown(90_000, SALARY) salaryMax: number | null;
  @Shown(['Solar sales']) skills: string[];
  @Shown(2, { nullable: true }) minYearsExperience: number | null;
  @Shown('Sell solar to homeowners who have asked for a visit.') advert: string;
  @Shown(EXAMPLE_TIME) publishedAt: Date;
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
