import { RecordDto, ResponseField } from '../../platform/http/dto.js';
import { DateField, IdField, UpdatedAtField } from '../../platform/http/fields.js';

export const AssigneeField = () =>
  IdField({ nullable: true, description: "A staff member's id, or null for nobody." });

export class AssignDto {
  @UpdatedAtField() updatedAt?: string;
  @AssigneeField() assignedTo?: number | null;
}

export class OwnedInput {
  @AssigneeField() assignedTo?: number | null;

  @DateField({
    nullable: true,
    description: 'The date of the next open follow-up. A new date moves it, and null finishes it.',
  })
  followUpOn?: string | null;

  @IdField({ nullable: true, description: 'Who is alerted. By default, whoever is assigned.' })
  followUpOwner?: number | null;
}

export class OwnedDto extends RecordDto {
  @ResponseField(1, { nullable: true }) assignedTo: number | null;
  @ResponseField('Mia Tran', { nullable: true }) assignedToName: string | null;
  @ResponseField('2027-03-01', { nullable: true, format: 'date' }) followUpOn: string | null;
  @ResponseField(1, { nullable: true }) followUpOwner: number | null;
  @ResponseField('Mia Tran', { nullable: true }) followUpOwnerName: string | null;
}
