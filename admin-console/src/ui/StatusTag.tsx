import type { StatusLabels } from './choices';
import { Tag } from './Tag';

export function StatusTag<Value extends string | number>({
  labels,
  value,
}: {
  labels: StatusLabels<Value>;
  value: Value;
}) {
  const [label, tone] = labels[value];
  return <Tag tone={tone}>{label}</Tag>;
}
