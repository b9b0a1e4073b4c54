import { Eye } from 'lucide-react';
import { Tag } from '../../ui/Tag';
import { listOf } from '../resumes/listOf';

/** The colleagues who have someone open, from `usePresence`. */
export function OpenBy({ names }: { names: string[] }) {
  if (names.length === 0) return null;
  return (
    <Tag tone="warning">
      <Eye style={{ width: 13, height: 13, verticalAlign: -2 }} /> Open by {listOf(names)}
    </Tag>
  );
}
