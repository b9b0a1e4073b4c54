/** The owner's own words for automatic mail, as Settings keeps them. */

export const WORDING_PARTS = ['subject', 'heading', 'opening', 'closing'] as const;

/** Plain text with `{{fields}}`. The opening comes before a mail's facts and button, and the closing after. */
export type Words = Record<(typeof WORDING_PARTS)[number], string>;

export interface Rewording {
  /** Only the parts that differ from the original. */
  words: Partial<Words>;
  /** An ISO time. It outlasts a restore, so that a form opened before one is still refused. */
  updatedAt: string;
}

/** By the mail's id. */
export type MailWording = Partial<Record<string, Rewording>>;

/** The name of its row in `settings`, which exists once a mail has been reworded. */
export const WORDING_ROW = 'wording';

/**
 * Where a page of Settings carries the wording, so that writing a mail takes no further query.
 * A symbol is left out of JSON, so no route that answers with a page can give the wording away.
 */
export const MAIL_WORDING = Symbol('mail wording');
