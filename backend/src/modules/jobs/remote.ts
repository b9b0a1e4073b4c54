/** Separates where a role is from how it is worked, in a location such as "Melbourne (hybrid)". */
import { likelyTownsOf, placeOf } from '../../platform/places/places.js';
import { namesOf, STATE_CODES } from '../../platform/places/states.js';
import { plainWords } from '../../shared/text.js';
import type { JobRole } from './job-role.entity.js';

const ONLY_REMOTE =
  /^((fully|100%) )?(remote|work from home|wfh)( *[-–,(/] *(australia|australia[- ]wide|anywhere( in australia)?|work from home)\)?)?$/i;

const ARRANGEMENT =
  /\b(hybrid|flexible|fully|remote(ly)?|work from home|from home|wfh|anywhere( in)?|australia[- ]wide|on[- ]?site|in (the )?office|[\d-]+ days?( (a|per) week)?|or)\b|100%/gi;

/** "Remote (Australia)" does. "Remote Pilbara" and "Hybrid, 2 days remote" do not. */
export const saysOnlyRemote = (location: string) => ONLY_REMOTE.test(location);

type Where = Pick<JobRole, 'location' | 'isRemote'>;

/** For a caller that sets only the location, the flag follows it, unless staff have set the two apart. */
export function remoteAfter(role: Where, { isRemote, location }: Partial<Where>): boolean {
  if (isRemote !== undefined) return isRemote;
  const isInStep = role.isRemote === saysOnlyRemote(role.location);
  return location !== undefined && isInStep ? saysOnlyRemote(location) : role.isRemote;
}

const NO_TOWN = new RegExp(
  `^(to be confirmed|(${STATE_CODES.flatMap(namesOf).join('|')})( \\d{4})?( australia)?)$`,
);

const POSTCODE = /\b\d{4}(?=\W*(australia)?\s*($|\())/i;
const AFTER_TOWN = new RegExp(`( (${STATE_CODES.join('|')}|\\d{4}))+$`, 'i');

/** The town, state and postcode that a location names, if any. */
export function addressOf(location: string) {
  const parts = location
    .replace(ARRANGEMENT, ',')
    .split(/[,;()/–]| - /)
    .map((part) => part.trim())
    .filter((part) => /\p{L}/u.test(part) && !/^australia$/i.test(part));
  const place = placeOf(parts.join(', '));
  const [town, namesake] = place ? likelyTownsOf(place) : [];
  return {
    locality:
      parts.find((part) => !NO_TOWN.test(plainWords(part)))?.replace(AFTER_TOWN, '') ?? null,
    state: place?.state ?? (namesake ? null : (town?.state ?? null)),
    postcode: POSTCODE.exec(location)?.[0] ?? null,
  };
}
