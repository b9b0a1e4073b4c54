import { TextField } from '../../platform/http/fields.js';

export class AddNoteDto {
  @TextField('Rang, no answer.', { long: true, message: 'Write a note first' }) body: string;
}
