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
export const SITE_POLICY = policyOf({ 'style-src-attr': ["'unsafe-inline'"] });

/** For the console and Swagger UI, whose libraries write style elements as they run. */
export const APP_POLICY = policyOf({ 'style-src': ["'self'", "'unsafe-inline'"] });
