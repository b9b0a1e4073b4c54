import { IdDto, RecordDto, Shown } from '../../platform/http/dto.js';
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
  @Shown('Jo Citizen') name: string;
  @Shown('jo@example.com', { nullable: true }) email: string | null;
  @Shown('0491 570 156', { nullable: true }) phone: string | null;
}

export class DuplicateDto {
  @Shown(LookalikeDto, { description: 'The older, or the one that was asked about.' })
  first: LookalikeDto;
  @Shown(LookalikeDto) second: LookalikeDto;
  @Shown(true) hasSameName: boolean;
  @Shown(true) hasSamePhone: boolean;
}

export class MergeFieldDto {
  @Shown('phone') name: string;
  @Shown('Phone') label: string;
  @Shown('0491 570 156', { nullable: true }) kept: string | null;
  @Shown('(03) 5550 1234', { nullable: true }) other: string | null;
}

export class MergeSideDto extends RecordDto {
  @Shown('Jo Citizen') name: string;
}

export class MergePreviewDto {
  @Shown(MergeSideDto) kept: MergeSideDto;
  @Shown(MergeSideDto) other: MergeSideDto;
  @Shown([MergeFieldDto], { description: 'Those that can be chosen between, as people read them.' })
  fields: MergeFieldDto[];
}
