import type { ChooseInterviewTimeDto, InterviewPageDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { api } from '../api';
import { thisLink } from '../links/useLinked';

export const readPage = () => api.get('/api/interviews/{token}', { path: thisLink() });

export interface PageProps {
  page: InterviewPageDto;
  /** Shows the page that a call returns. After a refusal, it shows how things now stand. */
  show: (call: Promise<InterviewPageDto>) => Promise<void>;
}

export const chooseTime = (body: ChooseInterviewTimeDto) =>
  api.put('/api/interviews/{token}/time', { path: thisLink(), body });

/** Someone who is running late still needs the address or the link. */
export const isUnderWay = ({ interview, minutes }: InterviewPageDto): boolean =>
  interview?.hasBegun === true &&
  Date.now() < Date.parse(interview.startsAt) + (minutes ?? 0) * MINUTE;
