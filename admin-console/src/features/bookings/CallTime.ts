import type { CreateBookingDto } from '@firstday/backend/api';

export type CallTime = Omit<CreateBookingDto, 'leadId'>;
