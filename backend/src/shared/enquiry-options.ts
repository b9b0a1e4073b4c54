/** The choices in the site's forms: the value that is sent, and the words that people read. */

export const TIMELINES = {
  immediate: 'Immediately',
  '1-2-weeks': 'In 1–2 weeks',
  month: 'Within a month',
  '1-month': 'Within 1 month',
  quarter: 'This quarter',
  '3-months': 'Within 3 months',
  planning: 'Just planning ahead',
} as const;

export const ROLE_FAMILIES = {
  'sales-representatives': 'Sales representatives',
  'appointment-setters': 'Appointment setters',
  'business-development': 'Business development',
  'customer-service': 'Customer service',
  'admin-support': 'Admin support',
  other: 'Other',
} as const;

export const TEAM_SIZES = ['1', '2-3', '4-5', '6+'] as const;

/** Only a paid click carries one of these. Meta adds its `fbclid` to unpaid links too. */
export const AD_CLICK_IDS = ['gclid', 'gbraid', 'wbraid', 'msclkid'] as const;

/** The values of `utm_medium` that mean an ad. PostgreSQL reads this pattern too. */
export const PAID_MEDIUM = /^(cp[acmv]|ppc|paid.*|display|banner|retargeting|ads?)$/i;

export const CAMPAIGN_PARAMETERS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
  ...AD_CLICK_IDS,
  'fbclid',
] as const;

/** What people call each parameter. History keeps them under their own names. */
export const CAMPAIGN_LABELS: Record<(typeof CAMPAIGN_PARAMETERS)[number], string> = {
  utm_source: 'Campaign source',
  utm_medium: 'Campaign medium',
  utm_campaign: 'Campaign name',
  utm_term: 'Campaign term',
  utm_content: 'Campaign content',
  gclid: 'Google click ID',
  gbraid: 'Google app click ID',
  wbraid: 'Google web click ID',
  msclkid: 'Microsoft click ID',
  fbclid: 'Meta click ID',
};

export type Campaign = Partial<Record<(typeof CAMPAIGN_PARAMETERS)[number], string | null>>;

/** The API also takes free text for these, which reads as it was typed. */
export const labelOf = (options: Record<string, string>, value: string): string =>
  (Object.hasOwn(options, value) ? options[value] : undefined) ?? value;
