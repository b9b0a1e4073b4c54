import type { DuplicateDto, LookalikeDto } from '@firstday/backend/api';

export const likenessOf = ({ hasSameName, hasSamePhone, hasSameEmail }: DuplicateDto) =>
  hasSameEmail
    ? 'Same email'
    : `Same ${[hasSameName && 'name', hasSamePhone && 'phone'].filter(Boolean).join(' and ')}`;

export const contactOf = ({ email, phone }: LookalikeDto) =>
  [email, phone].filter(Boolean).join(' · ');
