import type { ProposalDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';

export function duration(seconds: number) {
  if (seconds < 60) return `${seconds} s`;
  return `${Math.round(seconds / 60)} min`;
}

export function viewsOf({
  tracking: { proposalViews, confirmedViews, readingSeconds },
}: ProposalDto) {
  if (proposalViews === 0) return 'No views';
  const reading = readingSeconds > 0 ? ` · read for ${duration(readingSeconds)}` : '';
  return `${count(proposalViews, 'view')}, ${confirmedViews} confirmed${reading}`;
}
