import { ResponseField } from '../../platform/http/dto.js';
import { TextField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

export class TagDto {
  @ResponseField('Expo 2027') name: string;
  @ResponseField(12, { description: 'The records that have it.' }) count: number;
}

export class DeleteTagDto {
  @TextField('Expo') name: string;
}

export class RenameTagDto extends DeleteTagDto {
  @TextField('Expo 2027', { max: LIMITS.tag }) newName: string;
}
