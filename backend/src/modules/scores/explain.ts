/** Says how a score was reached. */
import { formatSalary } from '../../shared/money.js';
import { count, upperFirst } from '../../shared/text.js';
import { knownSkillOf, spellingsOf } from '../candidates/skills/spellings.js';
import type { Source, SourcedProfile } from './profiles.js';
import { quoterOf } from './quotes.js';
import type { ScoreDto, ScoreReasonDto } from './score.dto.js';
import { type Brief, fitOf, sharesOf } from './scoring.js';

/** The words that can be quoted. */
export interface Texts {
  resume?: string | null;
  application?: string | null;
  /** Those of the resume behind its suggested location and years. */
  quotes?: { location: string | null; yearsExperience: string | null } | null;
}

const verdictOf = (share: number | null): ScoreReasonDto['verdict'] =>
  share === null ? 'not_known' : share === 1 ? 'met' : share > 0 ? 'partly' : 'missed';

function skillReasons({ skills }: Brief, profile: SourcedProfile, texts: Texts): ScoreReasonDto[] {
  const quoters = { resume: quoterOf(texts.resume), application: quoterOf(texts.application) };
  return skills.map((skill, at) => {
    const found = profile.skillSources[at] ?? null;
    // A skill on their record is better shown by their resume, if that has it too.
    const quoteOf = quoters[found === 'application' ? found : 'resume'];
    const listed = found === 'resume' ? (knownSkillOf(skill)?.shortForms ?? []) : [];
    const quote = found && (quoteOf(spellingsOf(skill)) ?? quoteOf(listed));
    return {
      measure: 'skills',
      verdict: found ? 'met' : profile.listsSkills ? 'missed' : 'not_known',
      text: skill,
      source: found === 'record' && quote ? 'resume' : found,
      quote,
    };
  });
}

function skillsText({ skills }: Brief, profile: SourcedProfile, share: number | null) {
  const found = `${profile.skillsFound} of ${count(skills.length, 'skill')}`;
  if (share !== null) return found;
  return profile.skillsFound > 0 ? `at least ${found}` : 'skills not known';
}

function yearsText(had: number | null, wanted: number) {
  if (had === null) return 'experience not known';
  const years = count(Math.max(had, wanted), 'year’s', 'years’');
  return `${had < wanted ? `${had} of ` : ''}${years} experience`;
}

function salaryText(salary: number | null, budget: number) {
  if (salary === null) return 'salary not known';
  return salary > budget ? `${formatSalary(salary - budget)} over budget` : 'within budget';
}

/** `Quoting, Xero (“Quoting in Xero”); 9 years’ experience (“2018 to now”)` */
function fromResume(reasons: ScoreReasonDto[]) {
  const read = reasons.filter(({ source }) => source === 'resume');
  return [...new Set(read.map(({ quote }) => quote))]
    .map((quote) => {
      const texts = read.filter((one) => one.quote === quote).map(({ text }) => text);
      return texts.join(', ') + (quote ? ` (“${quote}”)` : '');
    })
    .join('; ');
}

export function explain(brief: Brief, profile: SourcedProfile, texts: Texts): ScoreDto {
  const shares = sharesOf(brief, profile);
  const summary = shares.skills === undefined ? [] : [skillsText(brief, profile, shares.skills)];
  const scoreReasons = skillReasons(brief, profile, texts);
  function add(
    measure: ScoreReasonDto['measure'],
    text: string,
    { source = 'record', quote, town }: { source?: Source; quote?: string | null; town?: string },
  ) {
    const share = shares[measure];
    if (share === undefined) return;
    summary.push(text);
    scoreReasons.push({
      measure,
      verdict: verdictOf(share),
      text: town ? `${town}, ${text}` : upperFirst(text),
      source: share === null ? null : source,
      quote: (share !== null && source === 'resume' && quote) || null,
    });
  }
  add('experience', yearsText(profile.years, brief.minYearsExperience ?? 0), {
    source: profile.yearsSource,
    quote: texts.quotes?.yearsExperience,
  });
  const { text = '', town } = brief.nearnessOf?.(profile.location) ?? {};
  add('location', text, { source: profile.locationSource, quote: texts.quotes?.location, town });
  add('salary', salaryText(profile.salary, brief.salaryMax ?? 0), {});

  const { score, isEstimate } = fitOf(brief, profile);
  const scoreSummary = score === null ? 'Nothing to score on' : upperFirst(summary.join(', '));
  const read = fromResume(scoreReasons);
  const explanation = read ? `${scoreSummary}. From the resume: ${read}` : scoreSummary;
  return { score, isEstimate, scoreSummary, explanation, scoreReasons };
}
