import type { DuplicateDto, LookalikeDto } from '@firstday/backend/api';

export const likenessOf = ({ hasSameName, hasSamePhone, hasSameEmail }: DuplicateDto) =>
  hasSameEmail
    ? 'Same email'
    : `Same ${[hasSameName && 'name', hasSamePhone && 'phone'].filter(Boolean).join(' and ')}`;

/** The phone number is kept on one line. */
export const contactOf = ({ email, phone }: LookalikeDto) =>
  [email, phone?.replaceAll(' ', '\u00a0')].filter(Boolean).join(' · ');
