import { isDeepStrictEqual } from 'node:util';
import { diffWordsWithSpace } from 'diff';
import type { ClauseDto } from '../../../core/settings/business.dto.js';
import { ResponseField } from '../../../platform/http/dto.js';
import { valuesOfVersion } from '../../../shared/contract-wording.js';
import { formatCalendarDate } from '../../../shared/dates.js';
import { formatMoney } from '../../../shared/money.js';
import type { ProposalDocumentDto } from './proposal-document.js';

const CHANGES = ['kept', 'removed', 'added'] as const;

export class PassageDto {
  @ResponseField('$3,500') text: string;
  @ResponseField('removed', { enum: CHANGES }) change: (typeof CHANGES)[number];
}

export class DifferenceDto {
  @ResponseField('Fee') label: string;
  @ResponseField([PassageDto], { description: 'The old and new text, interleaved.' })
  passages: PassageDto[];
}

const headlinesOf = (document: ProposalDocumentDto): Record<string, string> => ({
  Company: document.clientName,
  'Legal name': document.clientLegalName ?? 'none',
  ABN: document.clientAbn ?? 'none',
  Contact: document.contactPerson ?? 'none',
  Email: document.contactEmail ?? 'none',
  Position: document.roleTitle,
  Fee: formatMoney(document.feeCents),
  'Campaign start': formatCalendarDate(document.campaignStart),
});

/** By heading, so that adding a clause does not make all those after it look changed. */
function clausesOf(section: string, clauses: ClauseDto[]) {
  const texts: Record<string, string> = {};
  for (const { heading, text } of clauses) {
    const label = `${section}: ${heading}`;
    texts[label] = label in texts ? `${texts[label] ?? ''}\n${text}` : text;
  }
  return texts;
}

const proseOf = ({ agency, ...document }: ProposalDocumentDto): Record<string, string> => ({
  'Prepared by': [agency.name, agency.abn, agency.address, agency.phone, agency.email]
    .filter(Boolean)
    .join(', '),
  ...clausesOf('Why work with us', document.differentiators),
  ...clausesOf('Our process', document.process),
  ...clausesOf('Next steps', document.nextSteps),
  ...clausesOf('Terms', document.terms),
  'Order of the terms': document.terms.map(({ heading }) => heading).join(', '),
  'What signing means': document.agreement,
});

function replaced(before: string, after: string): PassageDto[] {
  const both: PassageDto[] = [
    { text: before, change: 'removed' },
    { text: after, change: 'added' },
  ];
  return both.filter(({ text }) => text);
}

/** Past the limit a text has been rewritten, and marking it word by word is slow and no clearer. */
const reworded = (before: string, after: string): PassageDto[] =>
  diffWordsWithSpace(before, after, { maxEditLength: 120 })?.map(({ value, added, removed }) => ({
    text: value,
    change: added ? 'added' : removed ? 'removed' : 'kept',
  })) ?? replaced(before, after);

const differences = (was: Record<string, string>, is: Record<string, string>, mark = reworded) =>
  Object.keys({ ...is, ...was })
    .filter((label) => was[label] !== is[label])
    .map((label) => ({ label, passages: mark(was[label] ?? '', is[label] ?? '') }));

export const compareDocuments = (
  before: ProposalDocumentDto,
  after: ProposalDocumentDto,
): DifferenceDto[] => [
  ...differences(headlinesOf(before), headlinesOf(after), replaced),
  ...differences(proseOf(before), proseOf(after)),
];

/** `Fee changed from $3,500 to $4,000.`, and so on for all that differs. */
export function describeRevision(before: ProposalDocumentDto, after: ProposalDocumentDto): string {
  const was = headlinesOf(before);
  const sentences = Object.entries(headlinesOf(after))
    .filter(([label, value]) => was[label] !== value)
    .map(([label, value]) => `${label} changed from ${was[label] ?? ''} to ${value}.`);
  if (!isDeepStrictEqual(before.terms, after.terms))
    sentences.push('Terms and conditions changed.');
  else if (!isDeepStrictEqual(valuesOfVersion(before), valuesOfVersion(after)))
    sentences.push('The payment time, guarantee length or validity changed.');
  if (!isDeepStrictEqual(before.agency, after.agency)) sentences.push('Agency details changed.');
  return sentences.join(' ');
}
