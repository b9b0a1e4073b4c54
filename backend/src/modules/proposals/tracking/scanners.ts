/** Mail security products, link previews and crawlers, by how they name themselves. */
const SCANNERS = [
  'proofpoint',
  'mimecast',
  'barracuda',
  'safelinks',
  'ironport',
  'messagelabs',
  'symantec',
  'trend ?micro',
  'forcepoint',
  'fortiguard',
  'sophos',
  'mailguard',
  'zscaler',
  'virustotal',
  'urlscan',
  'scanner',
  'microsoft office (existence|protocol) discovery',
  'google-safety',
  'facebookexternalhit',
  'whatsapp/',
  'preview',
  'crawler',
  'spider',
  // Cubot makes phones.
  '(?<!cu)bot\\b',
];

const PATTERN = new RegExp(SCANNERS.join('|'), 'i');

/** One that poses as a browser gets past this, which is why views are also confirmed. */
export const isScanner = (userAgent: string | null): boolean =>
  userAgent === null || PATTERN.test(userAgent);
