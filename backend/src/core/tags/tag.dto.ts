import { BulkDto } from '../../platform/http/bulk.js';
import { ResponseField } from '../../platform/http/dto.js';
import { TextListField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

export const TagsField = (description = 'Replaces all its tags. Case does not make two tags.') =>
  TextListField(['Expo 2027'], {
    optional: true,
    max: LIMITS.tags,
    longest: LIMITS.tag,
    description,
  });

export const TagsResponseField = () =>
  ResponseField(['Expo 2027'], { description: 'For staff only.' });

export class BulkTagsDto extends BulkDto {
  @TagsField('Added to the tags that each has.') addTags?: string[];
  @TagsField('Taken from each that has them.') removeTags?: string[];
}
