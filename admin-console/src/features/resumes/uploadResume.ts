import type { ResumeDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { api } from '../../api/http';

/** With no candidate, it waits in the resume inbox. */
export async function uploadResume(file: File, candidateId?: number): Promise<ResumeDto> {
  if (file.size > LIMITS.resumeMegabytes * 1e6) {
    throw new Error(`The file is larger than the limit of ${LIMITS.resumeMegabytes} MB.`);
  }
  return candidateId === undefined
    ? api.post('/api/admin/resumes', { form: { file } })
    : api.post('/api/admin/candidates/{id}/resumes', { path: { id: candidateId }, form: { file } });
}
