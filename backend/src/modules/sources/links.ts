export const FEED_PATH = '/feeds/indeed.xml';

/** The sources that staff are given a link for. */
export const LINKED_SOURCES = ['seek', 'indeed', 'linkedin', 'referral'];

export const advertUrlOf = (publicUrl: string, slug: string, source: string): string =>
  `${publicUrl}/jobs/${slug}?utm_source=${source}`;
