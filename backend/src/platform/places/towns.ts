/** Australia's towns and suburbs, from GeoNames. The build writes the file. */
import { readFileSync } from 'node:fs';
import { plainWords } from '../../shared/text.js';
import { paths } from '../config/paths.js';
import type { State } from './states.js';

export interface Town {
  name: string;
  state: State;
  population: number;
  latitude: number;
  longitude: number;
}

/** Regions that people give as their address, each placed at a town near its middle. */
const REGIONS: Record<string, string> = {
  'Adelaide Hills': 'Mount Barker SA',
  Barossa: 'Tanunda SA',
  'Bellarine Peninsula': 'Drysdale VIC',
  'Blue Mountains': 'Katoomba NSW',
  'Central Coast': 'Gosford NSW',
  Gippsland: 'Traralgon VIC',
  'Hills District': 'Castle Hill NSW',
  'Hunter Valley': 'Cessnock NSW',
  Illawarra: 'Wollongong NSW',
  'Lake Macquarie': 'Warners Bay NSW',
  'Latrobe Valley': 'Morwell VIC',
  'Mornington Peninsula': 'Mornington VIC',
  'Northern Beaches': 'Dee Why NSW',
  'Northern Rivers': 'Lismore NSW',
  Pilbara: 'Karratha WA',
  'Southern Highlands': 'Bowral NSW',
  'Surf Coast': 'Torquay VIC',
  'Sutherland Shire': 'Sutherland NSW',
  Tuggeranong: 'Kambah ACT',
  'Western Sydney': 'Parramatta NSW',
  'Yarra Valley': 'Healesville VIC',
};

const SHORT: Record<string, string> = { saint: 'st', mount: 'mt', north: 'nth', south: 'sth' };

/** The words by which a name is looked up, so that "Saint Kilda" is "St. Kilda". */
export const keyWordsOf = (text: string): string[] =>
  plainWords(text.replace(/['’]/g, ''))
    .split(' ')
    .map((word) => (Object.hasOwn(SHORT, word) ? (SHORT[word] ?? word) : word));

let byName: Map<string, Town[]> | undefined;

function readTowns() {
  const towns = JSON.parse(readFileSync(paths.towns, 'utf8')) as Town[];
  const regions = Object.entries(REGIONS).flatMap(([name, middle]) =>
    towns
      .filter((town) => `${town.name} ${town.state}` === middle)
      .map((town) => ({ ...town, name })),
  );
  const found = new Map<string, Town[]>();
  for (const town of [...towns, ...regions].sort((a, b) => b.population - a.population)) {
    const key = keyWordsOf(town.name).join(' ');
    found.set(key, [...(found.get(key) ?? []), town]);
  }
  return found;
}

/** Those whose name has these key words, largest first. */
export const townsNamed = (key: string): Town[] => (byName ??= readTowns()).get(key) ?? [];

/** Largest first. */
export function townsStartingWith(text: string): Town[] {
  const starts = [keyWordsOf(text).join(' '), plainWords(text)].filter(Boolean);
  return [...(byName ??= readTowns())]
    .filter(([key, [town]]) =>
      starts.some((start) => key.startsWith(start) || town?.name.toLowerCase().startsWith(start)),
    )
    .flatMap(([, towns]) => towns)
    .sort((a, b) => b.population - a.population);
}

/** "Geelong VIC" */
export const labelOf = ({ name, state }: Town): string => `${name} ${state}`;

const EARTH_RADIUS_KM = 6_371;

/** In a straight line. */
export function kilometresBetween(from: Town, to: Town): number {
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude));
  const angle =
    haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(angle));
}
