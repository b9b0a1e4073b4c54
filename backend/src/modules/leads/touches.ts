/** Where a lead came from, first and last, as SQL. Reports and the lists' filters share it. */
import { AD_CLICK_IDS, PAID_MEDIUM } from '../../shared/enquiry-options.js';

/** Which of a lead's visits is credited with it. */
export const CREDITS = ['first', 'last'] as const;
export type Credit = (typeof CREDITS)[number];

const IS_PAID = [
  ...AD_CLICK_IDS.map((name) => `form.campaign ->> '${name}' <> ''`),
  `form.campaign ->> 'utm_medium' ~* '${PAID_MEDIUM.source}'`,
].join(' OR ');

/** The forms sent after the one that made the lead. That one's source is the lead's own, which staff can correct. */
export const laterTouchesOf = (lead: string) => `
  SELECT form.id, form.created_at, CASE WHEN ${IS_PAID} THEN 'ad' ELSE form.kind END AS source,
         coalesce(form.campaign ->> 'utm_campaign', form.form) AS lead_source
  FROM submissions form WHERE form.lead_id = ${lead}.id AND form.created_at > ${lead}.created_at`;

const touchesOf = (lead: string) => `
  SELECT 0 AS id, ${lead}.created_at, ${lead}.source, ${lead}.lead_source
  UNION ALL ${laterTouchesOf(lead)}`;

export const lastTouchOf = (lead: string, columns: string) => `
  SELECT ${columns} FROM (${touchesOf(lead)}) touch ORDER BY touch.created_at DESC, touch.id DESC LIMIT 1`;

/** The last from any of its client's leads before it was issued, so that a later form moves no revenue. */
export const lastTouchBefore = (invoice: string, columns: string) => `
  SELECT ${columns} FROM (
    SELECT touch.* FROM leads contact, LATERAL (${touchesOf('contact')}) touch
    WHERE contact.client_company_id = ${invoice}.client_company_id) touch
  ORDER BY CASE WHEN touch.created_at <= ${invoice}.created_at THEN touch.created_at END DESC NULLS LAST,
           touch.created_at, touch.id DESC LIMIT 1`;
