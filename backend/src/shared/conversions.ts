/** What the export for Google Ads and its screen agree on. */
export const GOOGLE_ADS = {
  /** The conversion actions, which must have these names in the account. */
  names: { signed: 'Proposal signed', paid: 'Invoice paid' },
  /** Google imports nothing that is uploaded later than this after its click. */
  clickDays: 90,
} as const;
