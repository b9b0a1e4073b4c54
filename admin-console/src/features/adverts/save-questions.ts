import type { JobRoleDto, QuestionInputDto } from '@firstday/backend/api';
import type { QuestionKind } from '@firstday/backend/questions';
import { api } from '../../api/http';

export const KIND_NAMES: Record<QuestionKind, string> = {
  yes_no: 'Yes or no',
  choice: 'Choice',
  number: 'Number',
  text: 'Text',
};

/** The whole list is sent, so it is refused if a colleague has changed the role meanwhile. */
export const saveQuestions = ({ id, updatedAt }: JobRoleDto, questions: QuestionInputDto[]) =>
  api.put('/api/admin/job-roles/{id}/questions', { path: { id }, body: { questions, updatedAt } });
