import type { BusinessSettings } from '../../core/settings/business.dto.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { type Column, type PrintedBrand, Sheet, STYLES, WIDTH } from '../../platform/pdf/sheet.js';
import { formatDate } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { count, excerpt } from '../../shared/text.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { ShownDto } from './presentation.dto.js';

const INSET = 20;
const THIRD = WIDTH / 3;

interface Profile extends ShownDto {
  role: JobRole;
  business: BusinessSettings;
  brand: PrintedBrand;
  date: Date;
}

/** One page, from what the portal shows and nothing else. A long one is set smaller. */
export async function renderProfile(profile: Profile): Promise<NamedBytes> {
  const { candidate, role, business } = profile;
  let sheet = draw(profile, 1);
  for (const scale of [0.85, 0.72, 0.6])
    if (sheet.pdf.bufferedPageRange().count > 1) sheet = draw(profile, scale);
  const bytes = await sheet.finish(
    `Introduced by ${business.tradingName}, in confidence, to ${role.clientCompany.companyName}`,
  );
  return {
    name: `${excerpt(candidate.name, 70)} - profile.pdf`,
    mediaType: 'application/pdf',
    bytes,
  };
}

function draw(
  { candidate, matchScore, role, business, brand, date }: Profile,
  scale: number,
): Sheet {
  const { tradingName, timeZone, phone, email } = business;
  const text = { size: 11 * scale };
  const { name, yearsExperience: years } = candidate;
  const [title, company] = [excerpt(role.title, 70), excerpt(role.clientCompany.companyName, 70)];
  const sheet = new Sheet(
    {
      Title: `${name}, for ${title}`,
      Author: tradingName,
      CreationDate: date,
    },
    brand,
  );
  sheet.masthead(tradingName, `Candidate profile · ${formatDate(date, timeZone)}`);
  sheet.y += 24 * scale;
  sheet.text(excerpt(name, 70), { ...STYLES.title, size: STYLES.title.size * scale }, 2);
  sheet.text(`For ${title} at ${company}`, { ...STYLES.quiet, ...text }, 18 * scale);

  sheet.row(
    [
      {
        x: INSET,
        width: WIDTH - 2 * INSET,
        texts: [
          ['Why they are worth meeting', { ...STYLES.heading, leading: 1.7 }],
          [candidate.experienceSummary ?? '', text],
        ],
      },
    ],
    { fill: sheet.palette.primarySoft, padding: 16, after: 18 },
  );

  const facts = labelled({
    Location: candidate.location,
    Experience: years === null ? null : count(years, 'year'),
    'Match to your brief': matchScore === null ? null : `${matchScore}%`,
    'Pay expectation': candidate.payExpectation,
    Notice: candidate.notice,
  });
  for (let at = 0; at < facts.length; at += 3) {
    sheet.rule(10 * scale);
    const columns = facts.slice(at, at + 3).map(({ label, value }, place) => ({
      x: place * THIRD,
      width: THIRD - 14,
      texts: [
        [label, STYLES.label],
        [value, { ...STYLES.strong, ...text }],
      ] satisfies Column['texts'],
    }));
    sheet.row(columns, { after: 10 * scale });
  }
  const lists = labelled({
    Skills: candidate.skills.join(' · '),
    'Checks passed': candidate.checks.join(' · '),
    Contact: [candidate.phone, candidate.email]
      .flatMap((one) => (one ? excerpt(one, 80) : []))
      .join(' · '),
  });
  for (const { label, value } of lists) {
    sheet.rule(10 * scale);
    sheet.row(
      [
        {
          texts: [
            [label, STYLES.label],
            [value, text],
          ],
        },
      ],
      { after: 10 * scale },
    );
  }
  sheet.rule(12);
  sheet.text(
    `To book an interview, open your portal, or reach us on ${phone} or at ${email}.`,
    STYLES.quiet,
  );
  return sheet;
}
