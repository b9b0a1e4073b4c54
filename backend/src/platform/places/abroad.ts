/** Names of places outside Australia, mostly from the lists that Node carries. */
import { getCountries } from 'libphonenumber-js';
import { plainWords } from '../../shared/text.js';

const STATE_CODES = new Set(
  `
  AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC
  ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NL NS ON QC SK ST UK US USA NZ UAE`
    .trim()
    .split(/\s+/),
);

const REGIONS = `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida,
  Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
  Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
  New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
  South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia,
  Wisconsin, Wyoming, Alberta, British Columbia, Ontario, Quebec, England, Scotland, Wales,
  Northern Ireland, United States of America, The Netherlands, Turkey, Korea, Republic of Korea,
  Czech Republic, Hong Kong, Myanmar, Brasil, Deutschland, Viet Nam, Metro Manila, Andhra Pradesh, Bihar,
  Gujarat, Haryana, Karnataka, Kerala, Madhya Pradesh, Maharashtra, Punjab, Rajasthan, Tamil Nadu,
  Telangana, Uttar Pradesh, West Bengal`;

/** Large cities that give their name to no time zone, and New Zealand's, whose postcodes look like ours. */
const CITIES = `Ahmedabad, Atlanta, Bangalore, Barcelona, Beijing, Bengaluru, Birmingham, Boston, Cape Town,
  Chennai, Christchurch, Delhi, Edinburgh, Glasgow, Hamburg, Hanoi, Houston, Hyderabad, Lahore, Manchester,
  Milan, Montreal, Mumbai, Munich, New Delhi, New York City, NYC, Pune, San Diego, San Francisco,
  San Francisco Bay, Seattle, Dunedin, Invercargill, Lower Hutt, New Plymouth, Palmerston North, Rotorua,
  Tauranga, Whangarei`;

let names: Record<'regions' | 'cities', Set<string>> | undefined;

function readNames() {
  const countries = new Intl.DisplayNames('en', { type: 'region' });
  const zones = Intl.supportedValuesOf('timeZone').filter(
    (zone) => !/^A(ustralia|ntarctica)/.test(zone),
  );
  const regions = getCountries().flatMap((code) =>
    code === 'AU' ? [] : (countries.of(code) ?? []),
  );
  return {
    regions: new Set([...regions, ...REGIONS.split(',')].map(plainWords)),
    cities: new Set(
      [...zones.map((zone) => zone.replace(/.*\//, '')), ...CITIES.split(',')].map(plainWords),
    ),
  };
}

/** A country, or a state of the US, Canada or India. */
export const isRegionAbroad = (text: string) =>
  STATE_CODES.has(text.replaceAll('.', '')) ||
  (names ??= readNames()).regions.has(plainWords(text));

export const isCityAbroad = (text: string) => (names ??= readNames()).cities.has(plainWords(text));
