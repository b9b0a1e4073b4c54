/** How long the owner can choose to keep the text of sent mail, in days. */
export const MAIL_RETENTION = new Map([
  [90, '90 days'],
  [180, '180 days'],
  [365, '1 year'],
  [730, '2 years'],
  [2557, '7 years'],
]);
