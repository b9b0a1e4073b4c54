import type { EnrolmentDto, SequenceDto } from '@firstday/backend/api';
import { useGetList } from 'react-admin';
import type { Audience } from './words';

export const ENROLMENTS = 'sequences/enrolments';

export const NEXT_FIRST = { field: 'next', order: 'ASC' } as const;

export const ALL_BY_NAME = {
  pagination: { page: 1, perPage: 1_000 },
  sort: { field: 'name', order: 'ASC' },
} as const;

export const useSequences = (filter: Partial<SequenceDto> = {}) =>
  useGetList<SequenceDto>('sequences', { ...ALL_BY_NAME, filter });

/** Closely while a step is due, so that it is seen to go. */
export function refetchIntervalFor(enrolments: EnrolmentDto[] = []) {
  const isDue = enrolments.some((one) => one.nextStepAt && Date.parse(one.nextStepAt) < Date.now());
  return isDue ? 2_000 : 60_000;
}

export const useEnrolmentsOf = (type: Audience, id: number) =>
  useGetList<EnrolmentDto>(
    ENROLMENTS,
    { filter: { [`${type}Id`]: id }, pagination: { page: 1, perPage: 100 }, sort: NEXT_FIRST },
    { refetchInterval: ({ state }) => refetchIntervalFor(state.data?.data) },
  );
