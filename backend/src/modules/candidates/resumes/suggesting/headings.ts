/** Knows a resume's headings, and what comes under each. */
import { plainWords } from '../../../../shared/text.js';

/** Words that a heading may have before its main one. */
const QUALIFIERS = `my|key|core|other|additional|further|relevant|related|recent|current|previous|past|
  selected|top|main|general|professional|personal|career|work|working|job|employment|industry|technical|
  tech|soft|hard|computer|it|software|digital|sales|trade|clinical|academic|educational|executive|business|
  character|transferable|interpersonal|special|notable|major|formal|detailed|full|brief|areas?of|summaryof|
  programming|research|teaching|management|administrative|accounting|engineering|customerservice|
  hospitality|retail|nursing|construction|australian|international|overseas|practical`;

const MAIN_WORDS = {
  referees: '(referees?|references?)(details|contacts?)?|refs',
  contact: `contacts?(me|details|info|information)?|details|info|information|particulars|data|personal|
    getintouch|(lets)?(connect|talk)|(reach|find)me|wheretofindme|biodata`,
  experience: `experiences?|employment|history|positions?held|positions|roles|career|background|work|jobs|
    (employment|work|experience)(summary|details)|appointments|internships?|timeline|wherei(ve|have)worked`,
  licences: `licen[cs]es?|licensure|tickets|certifications?|certificates|accreditations?|registrations?|
    clearances|checks|credentials|cards`,
  skills: `skills?(sets?|summary|highlights|matrix|profile)?|competenc(ies|es)|expertise|strengths|proficienc(y|ies)|
    abilities|capabilities|technologies|tools|software|systems|techstack|stack|special(i)?ties|knowledge|
    whatibring|toolkit|toolbox`,
  summary: `summary|profile|objectives?|about(me)?|overview|statement|introduction|goals?|snapshot|bio|
    highlights|summaryofqualifications|whoiam`,
  other: `education(history|details)?|(academic|educational)(background|history)|qualifications?|training|
    courses|coursework|studies|schooling|development|projects?|publications?|awards?|hono(u)?rs|achievements?|
    accomplishments|interests|hobbies|activities|languages?|volunteer(ing)?(work|experience)?|voluntarywork|
    community(involvement|service)|memberships?|affiliations|associations|availability|patents|
    (invited)?talks|presentations|extracurricular(activities)?|attributes|qualities|links|portfolio|declaration|
    workrights|visastatus|passions|mostproudof|conferences|testimonials`,
};

export type Heading = keyof typeof MAIN_WORDS;

const squashed = (pattern: string) => pattern.replace(/\s/g, '');
const BEFORE = `^(?:${squashed(QUALIFIERS)}){0,3}`;
const ONLY_QUALIFIERS = new RegExp(`${BEFORE}$`);

// Without spaces, as a heading is often letter-spaced. The first that fits is taken.
const PATTERNS = (
  ['other', 'referees', 'experience', 'contact', 'licences', 'skills', 'summary'] as const
).map((heading) => {
  const main = squashed(MAIN_WORDS[heading]);
  return [heading, new RegExp(`${BEFORE}(?:${main})(?:continued|contd?)?$`)] as const;
});

/** Each of these is as often a skill, or part of a job's title, as a heading. */
const NOT_BY_THEMSELVES =
  /^(data(base|info|information|tools)?|roles|development|(business|software)development|knowledge|cards|checks|stack|project|presentations|systems|(sales|technical|customerservice)(training|knowledge|presentations)|researchdevelopment|trainingdevelopment)$/;

export function headingOf(text: string): Heading | undefined {
  if (text.length > 80 || /^[•*-] |@|\d{3}|\p{Ll}[.,]$/u.test(text)) return undefined;
  const keys = text
    .split(/[&/,+]|\band\b/i)
    .map((part) => plainWords(part).replace(/^\d+ | /g, ''));
  if (NOT_BY_THEMSELVES.test(keys.join(''))) return undefined;
  const kinds = keys.map((key) => PATTERNS.find(([, pattern]) => pattern.test(key))?.[0]);
  if (keys.every((key, at) => kinds[at] ?? ONLY_QUALIFIERS.test(key))) {
    // It goes by its first part, but "Training and licences" has licences under it.
    const first = kinds.find(Boolean);
    return first === 'other' && kinds.includes('licences') ? 'licences' : first;
  }
  const last = /^(?!CUSTOMER|USER)(?:[A-Z&]+ ){1,3}(EXPERIENCE|SKILLS)$/.exec(text)?.[1];
  return last?.toLowerCase() as Heading | undefined;
}
