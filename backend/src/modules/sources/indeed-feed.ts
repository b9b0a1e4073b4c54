/** Adverts in the format of https://docs.indeed.com/indeed-apply/xml-feed. */
import { escapeHtml } from '../../platform/html/rich-text.js';
import { jobTypesOf } from '../../shared/job-types.js';
import { formatSalary } from '../../shared/money.js';
import { count } from '../../shared/text.js';
import type { PublicJobDto } from '../jobs/public-job.dto.js';
import { advertUrlOf } from './links.js';

export interface Publisher {
  tradingName: string;
  email: string;
  publicUrl: string;
}

/** XML has no way to write these, even in CDATA. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const cdata = (text: string) =>
  `<![CDATA[${text.replace(NOT_XML, '').replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;

/** Indeed takes no entities. A space after `<`, or after the `&` of a typed entity, keeps it text. */
const withoutEntities = (html: string) =>
  html
    .replace(/(?<=^|>)[^<]+/g, (text) =>
      text
        .replace(/&(gt|#62);/g, '>')
        .replace(/&(quot|#34);/g, '"')
        .replace(/&(lt|#60); ?/g, '< '),
    )
    .replace(/&(?:amp|#38);(#|\w+;)?/g, (_, typed?: string) => (typed ? `& ${typed}` : '&'));

/** Indeed asks for no commas. */
function salaryOf({ salaryMin: min, salaryMax: max }: PublicJobDto) {
  if (min === null) return max === null ? null : `Up to $${max} per year`;
  if (max === null) return `From $${min} per year`;
  return min === max ? `$${min} per year` : `$${min} - $${max} per year`;
}

/** Indeed wants all that the advert's page says. */
function descriptionOf(job: PublicJobDto) {
  const { onTargetEarnings: earnings, minYearsExperience: years } = job;
  const facts = Object.entries({
    Commission: job.commission,
    'On-target earnings': earnings && formatSalary(earnings),
    Experience: years && `${count(years, 'year')} or more`,
    Skills: job.skills.join(', '),
  }).map(([label, text]) => (text ? `<p><strong>${label}:</strong> ${escapeHtml(text)}</p>` : ''));
  return withoutEntities(job.advertHtml + facts.join(''));
}

function jobOf(id: number, job: PublicJobDto, { tradingName, email, publicUrl }: Publisher) {
  const elements = Object.entries({
    title: job.title,
    date: job.publishedAt.toISOString().replace(/\.\d+/, ''),
    referencenumber: String(id),
    requisitionid: String(id),
    // Indeed asks for its own token too.
    url: `${advertUrlOf(publicUrl, job.slug, 'indeed')}&source=Indeed`,
    company: job.employer ?? tradingName,
    sourcename: tradingName,
    city: job.locality ?? (job.isRemote ? 'Remote' : ''),
    state: job.state ?? '',
    country: 'AU',
    postalcode: job.postcode,
    email,
    description: descriptionOf(job),
    salary: salaryOf(job),
    jobtype: jobTypesOf(job.roleType, 'indeed').join(', ') || null,
    category: job.industry,
    experience: job.minYearsExperience ? `${job.minYearsExperience}+ years` : null,
    expirationdate: job.closesOn,
    remotetype: job.isRemote
      ? 'Fully remote'
      : /hybrid/i.test(job.location)
        ? 'Hybrid remote'
        : null,
  }).map(([name, text]) => (text === null ? '' : `    <${name}>${cdata(text)}</${name}>\n`));
  return `  <job>\n${elements.join('')}  </job>\n`;
}

/** Each advert comes with its role's id, which lasts where its slug may not. */
export const indeedFeedOf = (jobs: [id: number, PublicJobDto][], publisher: Publisher): string =>
  `<?xml version="1.0" encoding="utf-8"?>\n<source>\n${jobs.map(([id, job]) => jobOf(id, job, publisher)).join('')}</source>\n`;
