/** Each state's name, and the postcodes that it has. */
const STATES = {
  VIC: ['victoria', /^[38]/],
  NSW: ['new south wales', /^[12]/],
  QLD: ['queensland', /^[49]/],
  WA: ['western australia', /^6/],
  SA: ['south australia', /^5/],
  TAS: ['tasmania', /^7/],
  ACT: ['australian capital territory', /^(02|260\d|261[0-8]|29[01]\d|2920)/],
  NT: ['northern territory', /^0[89]/],
} as const;

export type State = keyof typeof STATES;
export const STATE_CODES = Object.keys(STATES) as State[];

/** In lower case. */
export const namesOf = (state: State): string[] => [state.toLowerCase(), STATES[state][0]];

/** The last that fits, as the capital territory's postcodes lie among those of New South Wales. */
export const stateOfPostcode = (postcode: string): State | undefined =>
  STATE_CODES.findLast((state) => STATES[state][1].test(postcode));
