/** Reads a location as people type it: "Geelong", "Geelong VIC 3220" or "Geelong, Victoria". */
import { hasPhrase, plainWords } from '../../shared/text.js';

/** Each state's own names, then its larger cities whose names no other state's town shares. */
const STATES = {
  VIC: ['vic, victoria', 'melbourne, geelong, ballarat, bendigo, shepparton, mildura'],
  NSW: ['nsw, new south wales', 'sydney, newcastle, wollongong, parramatta, central coast, albury'],
  QLD: ['qld, queensland', 'brisbane, gold coast, sunshine coast, townsville, cairns, toowoomba'],
  WA: ['wa, western australia', 'perth, fremantle, mandurah, bunbury'],
  SA: ['sa, south australia', 'adelaide, mount gambier'],
  TAS: ['tas, tasmania', 'hobart, launceston'],
  ACT: ['act, australian capital territory', 'canberra'],
  NT: ['nt, northern territory', 'darwin, alice springs'],
} as const;

type State = keyof typeof STATES;
export const STATE_CODES = Object.keys(STATES) as State[];

export const namesOf = (state: State) => STATES[state][0].split(', ');
export const citiesOf = (state: State) => STATES[state][1].split(', ');

export interface Place {
  /** As `plainWords` gives it. Empty if only a state is named. */
  city: string;
  state?: State;
}

const mentionsRemote = (location: string) =>
  /\b(remote|anywhere|work from home|australia wide)\b/.test(plainWords(location));

export function placeOf(location: string): Place | undefined {
  const words = plainWords(location);
  if (words === '' || words === 'to be confirmed' || mentionsRemote(location)) return undefined;
  const end = words.replace(/ \d{4}\b/, '').replace(/(?<!(western|south)) australia$/, '');
  // Only at the end, as Victoria Park is in Perth.
  const named = STATE_CODES.flatMap((state) =>
    namesOf(state).map((name) => ({ state, name })),
  ).find(({ name }) => ` ${end}`.endsWith(` ${name}`));
  const rest = named ? end.slice(0, -named.name.length).trim() : end;
  const large = STATE_CODES.filter((state) => !named || state === named.state)
    .flatMap((state) => citiesOf(state).map((city) => ({ state, city })))
    .find(({ city }) => hasPhrase(rest, city));
  return large ?? { city: rest, state: named?.state };
}
