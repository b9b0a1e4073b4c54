import type { LogCheckInDto, PersonToRingDto } from '@firstday/backend/api';
import { api } from '../../api/http';

export interface CheckIn {
  placementId: number;
  person: PersonToRingDto;
}

export const FAILURE = 'Failed to log the check-in';

export const logCheckIn = (
  { placementId, person }: CheckIn,
  call: Pick<LogCheckInDto, 'outcome' | 'note'>,
) => api.post('/api/admin/check-ins', { body: { placementId, side: person.side, ...call } });
