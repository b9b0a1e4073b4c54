import { Satisfies, TextField } from '../../platform/http/fields.js';
import type { Whose } from './owners.js';

export class OwnerQueryDto {
  @Satisfies(
    (text: string) => /^(\d{1,9}|nobody)$/.test(text),
    'must be a member’s number, or nobody',
  )
  @TextField('nobody', {
    optional: true,
    description: 'Only those of the staff member with this id, or with `nobody`, the unassigned.',
  })
  assignedTo?: string;
}

export function whoseIn({ assignedTo }: OwnerQueryDto): Whose {
  if (assignedTo === undefined) return undefined;
  return assignedTo === 'nobody' ? null : Number(assignedTo);
}
