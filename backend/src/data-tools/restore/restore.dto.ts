import type { DeletedRecord } from '../../core/bin/bin.entities.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { FlagField, IdField, IdListField } from '../../platform/http/fields.js';
import { BIN_KINDS, type BinKind, RESTORE_DAYS } from '../../shared/bin.js';
import { DAY } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';

export class RestoreDto {
  @FlagField({
    optional: true,
    description: 'If a newer record has its email address, merge that one into it.',
  })
  merge?: boolean;
}

/** Send one of the two. */
export class ChosenDeletedDto {
  @IdListField(LIMITS.bulk, { optional: true, description: 'The `id` of each, as listed.' })
  ids?: number[] | null;

  @IdField({ optional: true, description: 'In place of `ids`: all that one action deleted.' })
  batchId?: number | null;
}

export class RestoredDto {
  @ResponseField(1, { description: 'Any that is not deleted, or no longer kept, is passed over.' })
  count: number;

  @ResponseField(0, {
    description: 'Those that stay deleted, as another record has their address.',
  })
  blocked: number;

  @ResponseField(['1 call stays cancelled.'], {
    description: 'Sentences on what did not come back as it was.',
  })
  notes: string[];
}

class NewerRecordDto extends IdDto {
  @ResponseField('Jo Citizen') fullName: string;
}

class DeletionDto {
  @ResponseField('lead', { enum: BIN_KINDS }) kind: BinKind;
  @ResponseField(7, { description: 'Shared by all that one action deleted.' }) batchId: number;
  @ResponseField('Mia Tran') deletedBy: string;
  @ResponseField(EXAMPLE_TIME, { description: 'When it was deleted.' }) createdAt: Date;
  @ResponseField(EXAMPLE_TIME, { description: 'When it goes for good.' }) expiresAt: Date;
}

export class DeletedBatchDto extends DeletionDto {
  @ResponseField(2000, { description: 'How many of them are still deleted.' }) count: number;
}

export class DeletedRecordDto extends DeletionDto {
  @ResponseField(8) id: number;
  @ResponseField(42, { description: 'The id that it had, and gets back.' }) recordId: number;
  @ResponseField('Jo Citizen') name: string;
  @ResponseField('jo@example.com', { nullable: true }) email: string | null;

  @ResponseField('Sunward Solar', {
    nullable: true,
    description: 'A lead’s company, or a role’s client.',
  })
  company: string | null;

  @ResponseField(NewerRecordDto, {
    nullable: true,
    description: 'The record that has taken its email address since.',
  })
  addressHolder: NewerRecordDto | null;
}

export const expiryOf = ({ createdAt }: { createdAt: Date }) =>
  new Date(createdAt.getTime() + RESTORE_DAYS * DAY);

export const toDeletedRecordDto = (entry: DeletedRecord) =>
  present(DeletedRecordDto, { ...entry, expiresAt: expiryOf(entry) });
