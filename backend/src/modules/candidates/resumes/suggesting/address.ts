/** Reads words that are nothing but an address, and gives the town. */
import { likelyTownsOf, placeOf } from '../../../../platform/places/places.js';
import { keyWordsOf, labelOf, townsNamed } from '../../../../platform/places/towns.js';
import { knownSkillOf } from '../../skills/spellings.js';
import { isCityAbroad, isRegionAbroad } from '../../../../platform/places/abroad.js';
import {
  capitalised,
  couldBeEmployer,
  isLineOfWork,
  isQualification,
  isSurelyTitle,
} from './words.js';

const STATE =
  /(?:^|[ ,(]+)(vic|nsw|n\.s\.w|qld|wa|w\.a|sa|s\.a|tas|act|a\.c\.t|nt|n\.t|victoria|new south wales|queensland|(?:western|south) australia|tasmania|(?:australian capital|northern) territory)\.?\)?$/i;
const POSTCODE = /(?:[ ,-]+|(?<=[A-Z]{2}))(\d{4})$/;
const COUNTRY = /(?<!western|south)[ ,]+(australia|aust|aus?)$/i;
const STREET_TYPE =
  'st|street|rd|road|ave?|avenue|dr|drive|hwy|highway|pde|parade|cres|cr|crescent|ct|crt|court|cl|close|pl|place|ln|lane|way|blvd|bvd|boulevard|tce|terrace|cct|circuit|gr|grove|esplanade|square|rise|mews|walk|loop|circle|parkway|pkwy';
const A_STREET =
  /( st|(^| )(street|rd|road|ave|avenue|drive|hwy|highway|pde|parade|crescent|esplanade))\.?$/i;
/** Words for a part of a city or state. */
const QUARTER =
  '(?:(?:far|inner|outer|regional|central|metro|(?:north|south|east|west)(?:ern)?)\\b[ -]?)+';
/** Up to the end of a street's name, or of a box or flat's number. */
const STREET = new RegExp(
  String.raw`^[^,]{0,20}?\d[\w/-]*,? (?:[\p{L}\d'’.-]+ ){1,3}?(?:${STREET_TYPE})\b\.?(?: (?:st|street|rd|road|ave|avenue|dr|drive)\.?(?=,|$))?|^(?:g?p\.? ?o\.? box|rmb|unit|apt\.?|suite) #?\d+\w?(?![\w/])`,
  'iu',
);
const POSTCODE_ABROAD =
  /[ ,-]+(\d{5}(-\d{4})?|\d{3} ?\d{3}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]\d?)(?=$|,)|(?<=^|, )\d{4,5} ([A-Z]{2} )?(?=\p{L})/u;
const TOWN = /^\p{Lu}[\p{L}'’.-]+( (\p{Lu}[\p{L}'’.-]*|de|del|la|of|on|upon|am)){0,3}$/u;

export interface Address {
  location: string;
  /** It has more than a town's name, which could be a person's. */
  isSure: boolean;
  /** It is one of the Australian towns that are listed. */
  isListed?: boolean;
}

const NOT_IN_A_TOWN =
  /\b(citizen|resident|licen[cs]e|card|ticket|visa|rights|based|available|remote|present|sales|nationality|address|location|contact|e-?mail|(tele)?phone|mobile|linkedin|website)\b/i;

const isTownLike = (words: string) =>
  TOWN.test(words) &&
  !NOT_IN_A_TOWN.test(words) &&
  (isCityAbroad(words) || isRegionAbroad(words) || !isQualification(words)) &&
  !isSurelyTitle(words) &&
  !couldBeEmployer(words) &&
  !isLineOfWork(words) &&
  (words.length < 3 || !knownSkillOf(words));

const withoutStreet = (text: string) =>
  text
    .replace(STREET, '')
    .replace(/^[ ,]+/, '')
    .replace(STREET, '')
    .replace(/^[ ,]+/, '');

const ONLY_QUARTER = new RegExp(`^${QUARTER}$`, 'i');
const OUTER_QUARTER = new RegExp(`^${QUARTER}| ${QUARTER}$`, 'i');

const partsOf = (text: string) =>
  text
    // What comes before a street is the name of a building.
    .replace(/^.*, \d+ [^,]* (st|street|rd|road|ave|avenue|drive),/i, '')
    .split(/(?:(?<=\p{L}) \d{4})? ?, ?| [-–] /u)
    .map((part) =>
      part
        .replace(
          /^greater | (metropolitan |metro )?(area|region)$| (cbd|metro|(north|south)side|(\w+ern )?suburbs)$/gi,
          '',
        )
        .trim(),
    )
    .filter((part) => part && !/\d/.test(part) && !A_STREET.test(part) && !ONLY_QUARTER.test(part));

/** Takes the state, postcode and country off the end, in whichever order they come. */
function splitEnding(text: string) {
  let rest = text.replace(/ Q(?= 4\d{3}$)/, ' QLD');
  const take = (pattern: RegExp) => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(0, found.index);
    return found?.[1];
  };
  const [last, country, before, written, first] = [
    POSTCODE,
    COUNTRY,
    POSTCODE,
    STATE,
    POSTCODE,
  ].map(take);
  const postcode = last ?? before ?? first;
  const state = placeOf(written?.replaceAll('.', '') ?? postcode ?? '')?.state;
  return { rest, state, postcode, isNamed: Boolean(written ?? country) };
}

function inAustralia(text: string, hasStreet: boolean): Address | undefined {
  const { rest, state, postcode, isNamed } = splitEnding(text);
  const isSure = hasStreet || isNamed || postcode !== undefined;
  const listed = (name: string) =>
    townsNamed(keyWordsOf(name).join(' ')).filter((town) => !state || town.state === state);
  const isListed = (name: string) => listed(name).length > 0;
  // A town needs no comma after a suburb, or after a street of a kind that is not known.
  const isBeforeTown = (words: string) =>
    isListed(words) ||
    (words.includes(' ') && A_STREET.test(words)) ||
    (state ? /^\d/ : /^\d\S* \S+ \S+$/).test(words);
  const ending = rest.replace(/.*, ?/, '');
  const gap = Array.from(ending.matchAll(/ /g), ({ index }) => index).find(
    (at) => isListed(ending.slice(at)) && isBeforeTown(ending.slice(0, at)),
  );
  const isRunOn = gap !== undefined && !isListed(ending);
  if (!isRunOn && /\d/.test(ending)) return undefined;
  const parts = partsOf(isRunOn ? `${ending.slice(0, gap)},${ending.slice(gap)}` : rest).map(
    capitalised,
  );
  // "Caboolture, Moreton Bay, QLD" names a district.
  if (state && !isListed(parts.at(-1) ?? '') && isListed(parts.at(-2) ?? '')) parts.pop();
  const [written, before] = parts.reverse();
  if (!written) return isNamed && state ? { location: state, isSure: false } : undefined;
  // With a state, "South Launceston" is a suburb. Without one, "Brisbane North" is a part of a city.
  const last = state || isListed(written) ? written : written.replace(OUTER_QUARTER, '');

  // Denmark is in Western Australia, but "Aarhus, Denmark" is not.
  if (!state && !isNamed && rest.includes(',') && isRegionAbroad(last)) return undefined;

  if (isListed(last)) {
    // "Box Hill, Melbourne"
    const suburb = before && isTownLike(before) ? before : undefined;
    const place = placeOf([suburb, last, state].filter(Boolean).join(', '));
    const [town, ...others] = place ? likelyTownsOf(place) : [];
    // There are four Richmonds.
    const isClear = town && others.every((other) => other.state === town.state);
    const label = isClear ? labelOf(town) : last;
    const location = suburb && listed(suburb).length === 0 ? `${suburb}, ${label}` : label;
    return { location, isSure: isSure || suburb !== undefined, isListed: true };
  }
  // After unknown words, a low postcode is as likely a year, or New Zealand's.
  const isAddress = isNamed || (postcode !== undefined && (hasStreet || !/^(1|20)/.test(postcode)));
  if (!isAddress || !isTownLike(last) || isCityAbroad(last) || isRegionAbroad(last))
    return undefined;
  // It may be in Washington.
  if (text === `${last}, WA`) return { location: text, isSure };
  return { location: state ? `${last} ${state}` : `${last}, Australia`, isSure };
}

/** "Austin TX" and "Lahore Pakistan", but not "Toyota Canada". */
const withCommaBeforeRegion = (text: string) =>
  text.replace(/(?<=\p{Ll}) (?=\p{Lu}[^,]*$)/gu, (gap, at: number) => {
    const [town, region] = [text.slice(0, at).replace(/.*,/, ''), text.slice(at + 1)];
    return /^[A-Z]{2,3}$/.test(region) || (isCityAbroad(town) && isRegionAbroad(region))
      ? ', '
      : gap;
  });

function abroad(text: string, hasStreet: boolean): Address | undefined {
  const bare = text
    .replace(POSTCODE_ABROAD, '')
    .replace(/ \d{4}(?=,|$)|(?<=Dublin|Paris) \d\d?\b/, ',');
  const hasPostcode = bare !== text;
  const all = partsOf(withCommaBeforeRegion(bare))
    .slice(-3)
    .map((part) => (hasPostcode && part.length > 3 ? capitalised(part) : part));
  const parts = all.slice(all.findLastIndex((part) => !isTownLike(part)) + 1);
  const [first = '', last = first] = [parts[0], parts.at(-1)];
  const isKnown =
    isRegionAbroad(last) ||
    parts.some(isCityAbroad) ||
    (hasPostcode && (hasStreet || /[A-Z]\d ?\d[A-Z]/.test(text)));
  if (!isKnown || (parts.length < 2 && (last.length < 3 || (all.length > 1 && !hasStreet))))
    return undefined;
  const location = parts.map((part) => (part.length > 3 ? capitalised(part) : part)).join(', ');
  return { location, isSure: parts.length > 1 || hasStreet || hasPostcode };
}

export const isStreet = (text: string) => text !== '' && withoutStreet(text) === '';

/** A state, a postcode or a country, which an address may leave to its next line. */
export const isEndOfAddress = (text: string) =>
  text !== '' &&
  (splitEnding(` ${text}`).rest.trim() === '' || isRegionAbroad(text.replace(/ \d{5}$/, '')));

/**
 * "4 High St, Geelong, Victoria 3220" is "Geelong VIC". A town that is not listed stays as written,
 * if it has a state or the resume calls it an address.
 */
export function addressOf(words: string, isLabelled = false): Address | undefined {
  if (words.length > 120) return undefined;
  const whole = words
    .replace(/\s+/g, ' ')
    .replace(/ ?\(([^)]*)\)?$/, (_, aside: string) => (isEndOfAddress(aside) ? `, ${aside}` : ''))
    .replace(/[ ,–-]+$|(?<!\.\w)\.$/g, '');
  const text = withoutStreet(whole);
  const hasStreet = text !== whole;
  const asWritten =
    (isLabelled || hasStreet) && isTownLike(text)
      ? { location: capitalised(text), isSure: false }
      : undefined;
  return text ? (inAustralia(text, hasStreet) ?? abroad(text, hasStreet) ?? asWritten) : undefined;
}
