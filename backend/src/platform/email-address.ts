import { isEmail } from 'class-validator';

/** A quoted local part could carry a line break or a second address into a mail header. */
export const EMAIL_RULES = { blacklisted_chars: '"' };

export const isEmailAddress = (text: string): boolean => isEmail(text, { ...EMAIL_RULES });
