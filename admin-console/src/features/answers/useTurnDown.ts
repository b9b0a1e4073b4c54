import type { AnswerDto } from '@firstday/backend/api';
import { type Stage, stageLabel } from '@firstday/backend/pipeline';
import { DEFAULT_REASON, turnDown } from './turn-down';

async function turnDownOne(id: number, fromStage?: Stage): Promise<AnswerDto> {
  const [person] = await turnDown({ ids: [id], reason: DEFAULT_REASON, fromStage });
  if (!person) throw new Error('That application does not exist or has been removed.');
  if (person.stage !== 'rejected')
    throw new Error(`${person.fullName} is now at ${stageLabel(person.stage)}.`);
  return person;
}

/**
 * Turns one person down with the default reason and time, and throws if they have left `fromStage`.
 * It shows and reloads nothing. Moving them back undoes it, and recalls the email.
 */
export const useTurnDown = () => turnDownOne;
