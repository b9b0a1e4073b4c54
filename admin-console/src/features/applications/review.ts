import type { ApplicationDto } from '@firstday/backend/api';
import type { StatusLabels } from '../../ui/choices';

export const QUALIFIED = { to_review: null, qualified: true, not_qualified: false };

export const REVIEW: StatusLabels<keyof typeof QUALIFIED> = {
  to_review: ['To review', 'warning'],
  qualified: ['Qualified', 'success'],
  not_qualified: ['Not qualified', 'neutral'],
};

export const reviewOf = ({ qualified }: ApplicationDto) =>
  qualified === null ? 'to_review' : qualified ? 'qualified' : 'not_qualified';
