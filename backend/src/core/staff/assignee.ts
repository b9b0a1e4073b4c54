/** How a record that takes its owner from another holds and shows them. The rules are in `owners.ts`. */
import { VirtualColumn } from 'typeorm';
import { ResponseField } from '../../platform/http/dto.js';
import { staffNameOf } from './staff.entity.js';

export interface Assignee {
  id: number;
  name: string;
}

export const AssigneeColumn = (ownerOf: (row: string) => string): PropertyDecorator =>
  VirtualColumn('json', {
    query: (row) => `SELECT json_build_object('id', member.id, 'name', ${staffNameOf('member')})
      FROM staff member WHERE member.id = (SELECT ${ownerOf(row)})`,
  });

export const AssignedToField = (description: string): PropertyDecorator =>
  ResponseField(2, { nullable: true, description });

export const AssignedToNameField = (): PropertyDecorator =>
  ResponseField('Mia Tran', { nullable: true });

export const assignment = ({ assignee }: { assignee: Assignee | null }) => ({
  assignedTo: assignee?.id ?? null,
  assignedToName: assignee?.name ?? null,
});
