import type { AnswerDto } from '@firstday/backend/api';
import type { Stage } from '@firstday/backend/pipeline';
import { DEFAULT_REASON, turnDown, whyNobody } from './turn-down';

async function turnDownOne(id: number, fromStage?: Stage): Promise<AnswerDto> {
  const people = await turnDown({
    ids: [id],
    reason: DEFAULT_REASON,
    fromStages: fromStage && [fromStage],
  });
  const [person] = people;
  if (person?.stage !== 'rejected') throw new Error(whyNobody(people));
  return person;
}

/**
 * Turns one person down with the default reason and time, and throws if they have left `fromStage`.
 * It shows and reloads nothing. Moving them back undoes it, and recalls the email.
 */
export const useTurnDown = () => turnDownOne;
