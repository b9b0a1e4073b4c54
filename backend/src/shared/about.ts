/** The kinds of record that staff write to, or call, from. */
export const ABOUT_TYPES = [
  'lead',
  'client',
  'candidate',
  'application',
  'proposal',
  'invoice',
] as const;
export type AboutType = (typeof ABOUT_TYPES)[number];

export interface About {
  type: AboutType;
  id: number;
}
