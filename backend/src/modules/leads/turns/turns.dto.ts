import { ApiProperty } from '@nestjs/swagger';
import { Presented } from '../../../platform/http/dto.js';
import { IdListField } from '../../../platform/http/fields.js';

export class SetTurnsDto {
  @IdListField(undefined, { optional: true, description: 'Who takes turns. Empty turns it off.' })
  staffIds?: number[];
}

export class TurnsDto {
  @ApiProperty({
    type: 'array',
    items: { type: 'integer' },
    example: [3, 2],
    description: 'Who takes turns, the next first. It is empty while turns are off.',
  })
  @Presented
  staffIds: number[];
}
