/** Reads a location as people type it: "St Kilda", "Southbank 3006" or "4 High St, Geelong, Victoria". */
import { isCityAbroad, isRegionAbroad } from './abroad.js';
import { namesOf, type State, STATE_CODES, stateOfPostcode } from './states.js';
import { keyWordsOf, kilometresBetween, type Town, townsNamed } from './towns.js';

export interface Place {
  /** Each that it could be, largest first. There are none if only the state is known. */
  towns: Town[];
  /** As written, or as the postcode gives it. */
  state?: State;
}

const LONGEST_NAME = 4;
const STREET =
  /^(st|street|rd|road|ave?|avenue|dr|drive|hwy|highway|pde|parade|cres|crescent|ct|court|lane|blvd|tce|terrace)$/;
/** Many Australian towns have a namesake in these. */
const ABROAD =
  /(?<!from (the )?)\b(uk|united kingdom|(?<!new )england|scotland|(?<!sth )wales|ireland|nz|new zealand|usa|united states|canada|sth africa|india|philippines|bc|on|ca|fl|ny|tx|va|ma|or|il|oh|pa|nj|ga|nc|\d{5})( \d{4})?$/;

const CAPITALS: Record<State, string> = {
  VIC: 'melbourne',
  NSW: 'sydney',
  QLD: 'brisbane',
  WA: 'perth',
  SA: 'adelaide',
  TAS: 'hobart',
  ACT: 'canberra',
  NT: 'darwin',
};
const CAPITAL_POSTCODE = /^([2-7]000|260[01]|0800)$/;

const STATE_NAMES = new Map(
  STATE_CODES.flatMap((state) => namesOf(state).map((name) => [keyWordsOf(name).join(' '), state])),
);

/** The longest name that these words start with. "Victoria Park" is a town, and "Victoria" a state. */
function nameAt(words: string[]): { length: number; towns?: Town[]; state?: State } {
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const name = words.slice(0, length).join(' ');
    const [state, towns] = [STATE_NAMES.get(name), townsNamed(name)];
    if (!state && towns.length === 0) continue;
    // "Sydney Road" is in Melbourne. In "Bondi St Leonards", St starts the next name.
    const isStreet = STREET.test(words[length] ?? '') && nameAt(words.slice(length)).length < 2;
    return isStreet ? { length } : state ? { length, state } : { length, towns };
  }
  return { length: 1 };
}

const PARTS = /[,;|/()]/;

const namesIn = (location: string) =>
  location
    .split(PARTS)
    .map((part) => part.replace(/\d+/g, '').trim())
    .filter(Boolean);

/** Denmark and Miami are Australian too. */
const isOurs = (name: string) => {
  const { towns, state } = nameAt(keyWordsOf(name));
  return (towns ?? state) !== undefined;
};

export function isAbroad(location: string): boolean {
  if (ABROAD.test(keyWordsOf(location).join(' '))) return true;
  const last = namesIn(location).at(-1) ?? '';
  // Two letters may be a state of ours, or short for a street.
  return last.length > 2 && !isOurs(last) && isRegionAbroad(last);
}

/** How far a suburb may be from the city that is written after it. */
const WITHIN_A_CITY_KM = 80;

function read(location: string): Place | undefined {
  const parts = location.split(PARTS).map(keyWordsOf);
  const written = parts.flat().join(' ').trim();
  if (isAbroad(location)) return undefined;

  const named: Town[][] = [];
  let state: State | undefined;
  for (const words of parts) {
    for (let at = 0; at < words.length;) {
      const name = nameAt(words.slice(at));
      if (name.towns) named.push(name.towns);
      state = name.state ?? state;
      at += name.length;
    }
  }
  // Other countries have postcodes of four digits too.
  if (!state && named.length === 0 && namesIn(location).some(isCityAbroad)) return undefined;
  const postcode = /(?:^| )(\d{4})(?: [a-z]{2,3})?(?: australia)?$/.exec(written)?.[1];
  state ??= postcode ? stateOfPostcode(postcode) : undefined;
  if (state && CAPITAL_POSTCODE.test(postcode ?? '')) named.push(townsNamed(CAPITALS[state]));

  const [first = [], city] = named
    .map((towns) => towns.filter((town) => !state || town.state === state))
    .filter((towns) => towns.length > 0);
  const inCity = first.filter(
    (town) => city?.[0] && kilometresBetween(town, city[0]) < WITHIN_A_CITY_KM,
  );
  const towns = inCity.length > 0 ? inCity : first;
  return towns.length > 0 || state ? { towns, state } : undefined;
}

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, Place | undefined>();

/** Undefined unless it names a town, a state or a postcode of Australia. */
export function placeOf(location: string): Place | undefined {
  if (!remembered.has(location)) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(location, read(location));
  }
  return remembered.get(location);
}

/** Without namesakes so much smaller that nobody would mean them: "Perth" is not the one in Tasmania. */
export const likelyTownsOf = ({ towns }: Place): Town[] =>
  towns.filter(({ population }) => population * 50 >= (towns[0]?.population ?? 0));

/** The town that is nearest to any of some others. */
export function nearestOf(towns: Town[], others: Town[]): { town: Town; km: number } | undefined {
  let nearest;
  for (const town of towns) {
    for (const other of others) {
      const km = kilometresBetween(town, other);
      if (!nearest || km < nearest.km) nearest = { town, km };
    }
  }
  return nearest;
}
