/** Describes the mentions of a person: to staff before an erasure, and to the person in their download. */

import { MAIL_RECORD } from '../../core/mail/mail-message.record.js';
import { RESUME_RECORD } from '../../modules/candidates/resumes/resume.record.js';
import { upperFirst } from '../../shared/text.js';
import type { Mention } from './mention-finder.js';
import type { NamedFile } from './named-files.js';
import type { Details } from './patterns.js';
import type { FoundPerson } from './person.js';
import { type Place, namesIn, isNamesake } from './places.js';
import { NameMentionDto, ErasureReviewDto } from './privacy.dto.js';

const AROUND = 60;
const MOST_EXCERPTS = 3;

/** HTML, calendars and a resume's words are not for reading. */
const isReadable = ({ column }: Mention) => !['html', 'calendar', 'words'].includes(column.content);

/** An unconfirmed one may be theirs, so its file name counts too. */
const isInResume = ({ row, column }: Mention) =>
  column.content === 'words' || (row.table.record === RESUME_RECORD && !row.partOf);

/** The words around a match, within its line. */
function excerptOf(mention: Mention, { 0: found, index }: RegExpExecArray) {
  if (!isReadable(mention)) return found;
  const before = mention.text.slice(0, index).split('\n').at(-1) ?? '';
  const [after = ''] = mention.text.slice(index + found.length).split('\n');
  return [
    before.length > AROUND ? `…${before.slice(-AROUND)}` : before,
    found,
    after.length > AROUND ? `${after.slice(0, AROUND)}…` : after,
  ]
    .join('')
    .trim()
    .toWellFormed();
}

const titleOf = ({ noun, title, isDeleted }: Pick<Place, 'noun' | 'title' | 'isDeleted'>) =>
  [upperFirst(isDeleted ? `deleted ${noun}` : noun), title].filter(Boolean).join(' ');

function nameMentionOf(place: Place): NameMentionDto {
  const all = namesIn(place);
  const shown = all.some(isReadable) ? all.filter(isReadable) : all;
  const texts = [...new Set(shown.flatMap((one) => (one.name ? excerptOf(one, one.name) : [])))];
  // An alert's mail repeats the same words under a label.
  const excerpts = texts.filter((text) => !texts.some((other) => text.endsWith(`: ${other}`)));
  return {
    key: place.key,
    title: titleOf(place),
    excerpts: excerpts.slice(0, MOST_EXCERPTS),
    moreExcerpts: Math.max(excerpts.length - MOST_EXCERPTS, 0),
    isNamesake: isNamesake(place),
    isSuggested: place.isDeleted === true || (place.isNear && !isNamesake(place)),
  };
}

export function reviewOf(
  person: FoundPerson,
  sought: Details,
  places: Place[],
  files: NamedFile[],
): Omit<ErasureReviewDto, 'unfinishedZips' | 'unreadResumes'> {
  const titlesWith = (test: (mention: Mention) => unknown) =>
    places.filter(({ mentions }) => mentions.some(test)).map(titleOf);
  const resumes = [...places.filter(({ mentions }) => mentions.some(isInResume)), ...files];
  const agencyDetails = [
    ...person.emails.filter(
      (email) => !sought.emails.includes(email) || person.staffDetails.includes(email),
    ),
    ...person.phones.filter((phone) => !sought.phones.includes(phone)),
  ];
  return {
    nameMentions: places.filter((place) => namesIn(place).length > 0).map(nameMentionOf),
    contactErasedFrom: titlesWith(({ contact, isKept }) => contact && !isKept),
    keptIn: titlesWith(({ isKept }) => isKept),
    resumesOfOthers: [...new Map(resumes.map((one) => [one.key, titleOf(one)])).values()],
    sharedWith: person.sharedWith,
    otherWriters: person.otherWriters,
    agencyDetails,
  };
}

/**
 * Text in their own clients' records is given whole. Other records are about other people, so less
 * is given. So it is of mail to other people, which may hold a link that signs a proposal.
 */
export function mentionsForDownload(places: Place[]): object[] {
  const all = places.flatMap(({ noun, isNear, mentions }) =>
    mentions.map((mention) => {
      const { row, column, contact, name, text } = mention;
      const isMail = row.table.record === MAIL_RECORD;
      const isWhole = isNear && isReadable(mention) && !mention.isKept && !isMail;
      const part = contact ? excerptOf(mention, contact) : name?.[0];
      return {
        about: noun,
        in: row.table.record.noun,
        field: column.name,
        text: isWhole ? text : part,
      };
    }),
  );
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
