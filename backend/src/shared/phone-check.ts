// Large, so the site loads this only once a number has been typed.
import { findPhoneNumbersInText } from 'libphonenumber-js';

/** Whether a typed phone holds no number that can be rung from Australia. It is accepted anyway. */
export const isDoubtfulPhone = (phone: string): boolean =>
  findPhoneNumbersInText(phone, 'AU').length === 0;
