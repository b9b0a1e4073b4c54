import { ApiProperty } from '@nestjs/swagger';
import { ResponseField } from './dto.js';
import { IdListField } from './fields.js';

export class BulkDto {
  @IdListField() ids: number[];
}

export class SelectionDto {
  @ApiProperty({ type: 'array', items: { type: 'integer' }, example: [1, 2, 3] }) ids: number[];
}

export class BulkResultDto {
  @ResponseField(3, { description: 'Ids that no longer exist are passed over.' }) count: number;
}
