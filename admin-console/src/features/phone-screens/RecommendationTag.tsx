import { RECOMMENDATION, type Recommendation } from '@firstday/backend/phone-screens';
import { Tag } from '../../ui/Tag';

export function RecommendationTag({ value }: { value: Recommendation | null }) {
  if (!value) return null;
  const [label, tone] = RECOMMENDATION[value];
  return <Tag tone={tone}>Screen: {label}</Tag>;
}
