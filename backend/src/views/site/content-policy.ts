type Directives = Record<string, string[]>;

const OWN_ORIGIN_ONLY: Directives = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

const policyOf = (directives: Directives) =>
  Object.entries({ ...OWN_ORIGIN_ONLY, ...directives })
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');

/** Style attributes carry the widths of bars. They cannot load or run anything. */
const SITE: Directives = { 'style-src-attr': ["'unsafe-inline'"] };

export const SITE_POLICY = policyOf(SITE);

/** The portal's preview holds nothing of its own, and the console frames it. */
export const FRAMED_SITE_POLICY = policyOf({ ...SITE, 'frame-ancestors': ["'self'"] });

const https = (...hosts: string[]) => hosts.map((host) => `https://${host}`);
const TAG_SCRIPTS = https(
  'www.googletagmanager.com',
  'www.googleadservices.com',
  'www.google.com',
  'googleads.g.doubleclick.net',
);
const TAG_BEACONS = [
  ...TAG_SCRIPTS,
  ...https(
    '*.google-analytics.com',
    '*.google.com',
    '*.google.com.au',
    '*.g.doubleclick.net',
    'ad.doubleclick.net',
    'pagead2.googlesyndication.com',
  ),
];

/** For marketing pages, and only once the owner has set a Google tag's id. */
export const TAGGED_SITE_POLICY = policyOf({
  ...SITE,
  'script-src': ["'self'", ...TAG_SCRIPTS],
  'img-src': ["'self'", 'data:', ...TAG_BEACONS],
  'connect-src': ["'self'", ...TAG_BEACONS],
  'frame-src': https('www.googletagmanager.com', 'td.doubleclick.net'),
});

/** The console's libraries write style elements as they run, and are given a nonce to do so. */
export const consolePolicy = (nonce: string) =>
  policyOf({ ...SITE, 'style-src': ["'self'", `'nonce-${nonce}'`] });

/** Swagger UI takes no nonce. */
export const API_DOCS_POLICY = policyOf({ 'style-src': ["'self'", "'unsafe-inline'"] });

/** For all that is not a page. `default-src` would stop browsers showing a PDF. */
export const BASE_POLICY =
  "script-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
