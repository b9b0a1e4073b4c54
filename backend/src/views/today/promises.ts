import { HOUR } from '../../shared/dates.js';

/** What the site promises, in open time. */
export const REPLY_WITHIN = 4 * HOUR;

export const NEW_CLIENTS_A_WEEK = 5;
