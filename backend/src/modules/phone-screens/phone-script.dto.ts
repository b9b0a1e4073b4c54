import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { EditOf, TextField, TextListField } from '../../platform/http/fields.js';
import { SCRIPT_LIMITS } from '../../shared/phone-screens.js';

const OPENING = 'Check that now is a good time.';
const QUESTIONS = ['Why are you looking to move?'];
const CRITERIA = ['Communication'];

class ScriptInput {
  @TextField(OPENING, { long: true, nullable: true, max: SCRIPT_LIMITS.opening })
  opening: string | null;

  @TextListField(QUESTIONS, { max: SCRIPT_LIMITS.questions }) questions: string[];
  @TextListField(CRITERIA, { max: SCRIPT_LIMITS.criteria }) criteria: string[];
}

export class UpdatePhoneScriptDto extends EditOf(ScriptInput) {}

export class PhoneScriptDto {
  @ResponseField(OPENING, { nullable: true }) opening: string | null;
  @ResponseField(QUESTIONS) questions: string[];
  @ResponseField(CRITERIA, { description: 'Each is rated from 1 to 5.' }) criteria: string[];
  @ResponseField(true, { description: 'Nobody has edited it.' }) isDefault: boolean;

  @ResponseField(EXAMPLE_TIME, {
    description: 'Send it back with an edit, to be told of a conflict.',
  })
  updatedAt: Date;
}
