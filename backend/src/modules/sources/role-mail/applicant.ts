/** Works out whose application a message is. It is seldom the sender's. */
import parseAddresses from 'nodemailer/lib/addressparser';
import { cleanEmail } from '../../../platform/email-address.js';
import { LIMITS } from '../../../shared/limits.js';
import { escapeRegExp } from '../../../shared/text.js';
import type { Applicant } from '../../applications/application.dto.js';
import { areClearlyDifferent } from '../../candidates/names.js';
import { agreementOf } from '../../candidates/resumes/suggesting/agreement.js';
import { asName, doubtsOf, inUsualCase } from '../../candidates/resumes/suggesting/name-shape.js';
import type { Suggestions } from '../../candidates/resumes/suggestions.js';
import type { OwnAddresses } from '../../conversations/known-addresses.js';
import { type Heading, oneLine } from '../../conversations/receiving/heading.js';
import { withoutRelay } from '../../conversations/receiving/relayed.js';
import { boardOf, couldBeApplicants, isAlias, isFromMachine } from './senders.js';

export interface Letter {
  heading: Pick<
    Heading,
    'fromAddress' | 'fromName' | 'kind' | 'replyTo' | 'replyToName' | 'subject'
  >;
  text: string;
  isFromColleague: boolean;
}

interface Contact {
  name?: string;
  email: string;
}

/** The details come early, and anyone can send a great deal of text. */
const MOST_READ = 10_000;
const BETWEEN_PHRASES = /[:|,()[\]!–—]| - |\b(?:from|for|by|has|applied|application|received)\b/i;

const domainOf = (address: string) => address.replace(/.*@/, '');

function nameIn(text: string | null | undefined): string | undefined {
  const plain = withoutRelay(oneLine(text ?? '', LIMITS.shortText));
  const name = asName(plain.replace(/^([\p{L}'’-]+), ([\p{L}'’-]+)$/u, '$2 $1'));
  return name && inUsualCase(name);
}

/** What follows a label such as `Email:`, on each line that has it. */
const labelled = (text: string, label: string) =>
  Array.from(
    text.slice(0, MOST_READ).matchAll(new RegExp(`^[>* \\t]*(?:${label}):[* \\t]*(.+)`, 'gim')),
    ([, value = '']) => oneLine(value, LIMITS.shortText),
  );

const contactsAfter = (text: string, label: string): Contact[] =>
  labelled(text, label).flatMap((line) => {
    // Outlook writes a link's target after its text.
    const [first] = parseAddresses(line.replace(/ ?[<([]mailto:.*?[>)\]]/g, ''), { flatten: true });
    return first ? { name: nameIn(first.name), email: cleanEmail(first.address) } : [];
  });

/** Only if one phrase of it, and no other, is like a name. */
function nameInSubject(subject: string, roleTitle: string) {
  const names = subject
    .replace(new RegExp(escapeRegExp(roleTitle), 'gi'), '|')
    .split(BETWEEN_PHRASES)
    .flatMap((phrase) => nameIn(phrase) ?? [])
    .filter((name) => doubtsOf(name) < 1);
  return names.length === 1 ? names[0] : undefined;
}

export function sourceOf({ heading, text, isFromColleague }: Letter): string {
  const forwarded = isFromColleague ? contactsAfter(text, 'from').map(({ email }) => email) : [];
  return [heading.fromAddress, ...forwarded].map(boardOf).find(Boolean) ?? 'email';
}

/** Undefined unless it gives both a name, and an address that could be that person's. */
export function applicantOf(
  { heading, text, isFromColleague }: Letter,
  resume: Suggestions,
  roleTitle: string,
  own: OwnAddresses,
): Applicant | undefined {
  const { fromAddress, replyTo } = heading;
  const isMachine = isFromMachine(heading);
  const isUsable = ({ email }: Contact) =>
    couldBeApplicants(email, own) &&
    // A board that is not known by name may ask for replies at its help desk.
    !(isMachine && domainOf(email) === domainOf(fromAddress) && !isAlias(email));

  const sender = { name: nameIn(heading.fromName), email: fromAddress };
  const writers = (
    isFromColleague
      ? contactsAfter(text, 'from')
      : isMachine && !isAlias(fromAddress)
        ? []
        : [sender]
  ).filter(isUsable);
  const others = [
    ...(replyTo && replyTo !== fromAddress
      ? [{ name: nameIn(heading.replyToName), email: replyTo }]
      : []),
    ...contactsAfter(text, 'reply-to|e-?mail(?: address)?'),
  ].filter(isUsable);

  const fullName =
    resume.fullName ??
    labelled(text, '(?:full |candidate |applicant )?name|candidate|applicant').map(nameIn)[0] ??
    nameInSubject(heading.subject, roleTitle) ??
    [...others, ...writers].find(({ name }) => name)?.name;
  if (!fullName) return undefined;

  // A friend or a client may send in someone else's resume.
  const theirs = writers.filter(({ name, email }) =>
    name
      ? !areClearlyDifferent(name, fullName)
      : agreementOf(fullName, email.replace(/@.*/, '')) > 0,
  );
  const addresses = [
    ...theirs,
    ...[{ email: cleanEmail(resume.email ?? '') }].filter(({ email }) =>
      couldBeApplicants(email, own),
    ),
    ...others.filter(({ name }) => !name || !areClearlyDifferent(name, fullName)),
  ].map(({ email }) => email);
  const email = addresses.find((one) => !isAlias(one)) ?? addresses[0];
  if (!email) return undefined;

  const given = (label: string) => (isMachine ? labelled(text, label)[0] : undefined);
  return {
    fullName: oneLine(fullName, LIMITS.shortText),
    email,
    phone:
      oneLine(resume.phone ?? given('phone(?: number)?|mobile') ?? '', LIMITS.shortText) || null,
    location: oneLine(resume.location ?? '', LIMITS.shortText) || null,
  };
}
