import { TextField } from './fields.js';

export class ProgressOptionsDto {
  @TextField('7c9e6679', {
    optional: true,
    description: 'Any name, by which to ask for its progress.',
  })
  progressId?: string;
}
