import { ResponseField } from '../../http/dto.js';

class MarkDto {
  @ResponseField(20) start: number;
  @ResponseField(27, { description: 'Just past the last character.' }) end: number;
}

export class SearchPassageDto {
  @ResponseField('Note', { description: 'Where the text is from.' }) label: string;
  @ResponseField('Wants two people in Geelong.', { description: 'Plain text.' }) text: string;

  @ResponseField([MarkDto], { description: 'The words that matched, in UTF-16 code units.' })
  marks: MarkDto[];
}

export const PassagesField = () =>
  ResponseField([SearchPassageDto], {
    optional: true,
    description: 'Only in a search, where the match is in a note, an email, a resume or the like.',
  });
