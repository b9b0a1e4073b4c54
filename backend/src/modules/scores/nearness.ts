/** How near someone lives to a role. */
import { isAbroad, likelyTownsOf, nearestOf, placeOf } from '../../platform/places/places.js';
import type { State } from '../../platform/places/states.js';
import { labelOf, type Town } from '../../platform/places/towns.js';
import { plainWords } from '../../shared/text.js';

/** Location earns full marks up to the first distance, falling evenly to nothing at the second. */
const [NEAR_KM, TOO_FAR_KM] = [25, 125];

const NUMBER = new Intl.NumberFormat('en-AU');

export interface Nearness {
  /** Of full marks. Null if it is not known. */
  share: number | null;
  text: string;
  /** The town that their location was taken to be. */
  town?: string;
}

export type NearnessOf = (location: string | null) => Nearness;

const NOT_KNOWN: Nearness = { share: null, text: 'location not known' };
const SAME_CITY: Nearness = { share: 1, text: 'same city' };

function measure(location: string, sites: Town[], states: State[]): Nearness {
  const place = placeOf(location);
  if (!place) return isAbroad(location) ? { share: 0, text: 'lives overseas' } : NOT_KNOWN;
  const nearest = nearestOf(likelyTownsOf(place), sites);
  if (nearest) {
    const km = Math.round(nearest.km);
    const share = Math.min(Math.max((TOO_FAR_KM - km) / (TOO_FAR_KM - NEAR_KM), 0), 1);
    const text = km === 0 ? SAME_CITY.text : `${NUMBER.format(km)} km away`;
    return { share, text, town: labelOf(nearest.town) };
  }
  const own = place.state ? [place.state] : likelyTownsOf(place).map(({ state }) => state);
  const state = own.find((one) => states.includes(one));
  if (!state) return { share: 0, text: `lives in ${own[0] ?? 'another state'}` };
  return sites.length > 0
    ? { share: null, text: `in ${state}, distance not known` }
    : { share: 1, text: 'same state' };
}

/** Undefined for a role that is in no place that is known. A town with namesakes is the one in the agency's state. */
export function nearnessTo(roleLocation: string, homeState: State): NearnessOf | undefined {
  const places = roleLocation
    .split(/ (?:or|and|&) |(?<=[a-z]) ?\//i)
    .flatMap((part) => placeOf(part) ?? []);
  if (places.length === 0) return undefined;
  const sites = places.flatMap((place) => {
    const towns = likelyTownsOf(place);
    return towns.find(({ state }) => state === homeState) ?? towns[0] ?? [];
  });
  const states = [...sites, ...places].flatMap(({ state }) => state ?? []);

  // A pool has far fewer locations than people.
  const measured = new Map<string, Nearness>();
  const written = plainWords(roleLocation);
  return (location) => {
    if (location === null) return NOT_KNOWN;
    let nearness = measured.get(location);
    if (!nearness) {
      nearness = measure(location, sites, states);
      if (nearness.share === null && plainWords(location) === written) nearness = SAME_CITY;
      measured.set(location, nearness);
    }
    return nearness;
  };
}
