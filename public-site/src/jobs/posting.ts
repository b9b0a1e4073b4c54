import type { PublicJobDto, SiteContentDto } from '@firstday/backend/api';
import { jobTypesOf } from '@firstday/backend/job-types';
import { formatSalary } from '@firstday/backend/money';

function incentivesOf({ commission, onTargetEarnings }: PublicJobDto) {
  const onTarget = onTargetEarnings && `On-target earnings of ${formatSalary(onTargetEarnings)}`;
  return [commission, onTarget].filter(Boolean).join('. ') || undefined;
}

/** The advert as schema.org's JobPosting. "confidential" is Google's word for an unnamed employer. */
export function postingOf(job: PublicJobDto, { publicUrl, tradingName }: SiteContentDto) {
  const { salaryMin, salaryMax } = job;
  const types = jobTypesOf(job.roleType, 'schemaOrg');
  const address = {
    '@type': 'PostalAddress',
    addressLocality: job.locality ?? undefined,
    addressRegion: job.state ?? undefined,
    postalCode: job.postcode ?? undefined,
    addressCountry: 'AU',
  };
  const pay = {
    '@type': 'QuantitativeValue',
    minValue: salaryMin ?? undefined,
    maxValue: salaryMax ?? undefined,
    unitText: 'YEAR',
  };
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: job.title,
    description: job.advertHtml,
    datePosted: job.publishedAt,
    validThrough: job.closesAt ?? undefined,
    incentiveCompensation: incentivesOf(job),
    url: `${publicUrl}/jobs/${job.slug}`,
    directApply: true,
    identifier: { '@type': 'PropertyValue', name: tradingName, value: job.slug },
    hiringOrganization: { '@type': 'Organization', name: job.employer ?? 'confidential' },
    ...(job.isRemote
      ? {
          jobLocationType: 'TELECOMMUTE',
          applicantLocationRequirements: { '@type': 'Country', name: 'Australia' },
        }
      : { jobLocation: { '@type': 'Place', address } }),
    ...(types.length > 0 && { employmentType: types }),
    ...((salaryMin ?? salaryMax) !== null && {
      baseSalary: { '@type': 'MonetaryAmount', currency: 'AUD', value: pay },
    }),
  };
}
