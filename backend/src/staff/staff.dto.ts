import { RecordDto, Shown } from '../common/dto.js';
import { IdField, UpdatedAtField } from '../common/fields.js';

export class StaffDto extends RecordDto {
  @Shown('mia@example.com') email: string;
  @Shown('Mia') firstName: string;
  @Shown('Tran') lastName: string;
  @Shown('Mia Tran') name: string;
  @Shown('admin') role: string;
  @Shown(true) isActive: boolean;
}

export const AssigneeField = () =>
  IdField({ nullable: true, description: "A staff member's id, or null for nobody." });

export class AssignDto {
  @UpdatedAtField() updatedAt?: string;
  @AssigneeField() assignedTo?: number | null;
}
