import { IdDto, RecordDto, ResponseField } from '../../platform/http/dto.js';
import { IdField, TextListField, UpdatedAtField } from '../../platform/http/fields.js';

export class OtherRecordDto {
  @IdField({ message: 'Choose the other record' }) otherId: number;
}

export class MergeDto extends OtherRecordDto {
  @TextListField(['phone'], {
    optional: true,
    description: "Fields to take from the other record. Of the rest, only this one's blanks are.",
  })
  take?: string[];

  @UpdatedAtField() updatedAt?: string;
  @UpdatedAtField() otherUpdatedAt?: string;
}

export class LookalikeDto extends IdDto {
  @ResponseField('Jo Citizen') name: string;
  @ResponseField('jo@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
}

export class DuplicateDto {
  @ResponseField(LookalikeDto, { description: 'The older, or the one that was asked about.' })
  first: LookalikeDto;
  @ResponseField(LookalikeDto) second: LookalikeDto;
  @ResponseField(true) hasSameName: boolean;
  @ResponseField(true) hasSamePhone: boolean;
  @ResponseField(false, { description: 'One address, stored in two spellings.' })
  hasSameEmail: boolean;
}

export class MergeFieldDto {
  @ResponseField('phone') name: string;
  @ResponseField('Phone') label: string;
  @ResponseField('0491 570 156', { nullable: true }) kept: string | null;
  @ResponseField('(03) 5550 1234', { nullable: true }) other: string | null;
}

export class MergeSideDto extends RecordDto {
  @ResponseField('Jo Citizen') name: string;
}

export class MergePreviewDto {
  @ResponseField(MergeSideDto) kept: MergeSideDto;
  @ResponseField(MergeSideDto) other: MergeSideDto;
  @ResponseField([MergeFieldDto], {
    description: 'Those that can be chosen between, as people read them.',
  })
  fields: MergeFieldDto[];
}
