import { ResponseField } from './dto.js';
import { IdListField } from './fields.js';

export class BulkDto {
  @IdListField() ids: number[];
}

export class BulkResultDto {
  @ResponseField(3, { description: 'Ids that no longer exist are passed over.' }) count: number;
}
