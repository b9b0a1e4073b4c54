import type { ResumeDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { api } from '../../api/http';

function assertFits(file: File) {
  if (file.size > LIMITS.resumeMegabytes * 1e6) {
    throw new Error(`The file is larger than the limit of ${LIMITS.resumeMegabytes} MB.`);
  }
}

/** With no candidate, it waits in the resume inbox. */
export async function uploadResume(file: File, candidateId?: number): Promise<ResumeDto> {
  assertFits(file);
  return candidateId === undefined
    ? api.post('/api/admin/resumes', { form: { file } })
    : api.post('/api/admin/candidates/{id}/resumes', { path: { id: candidateId }, form: { file } });
}

export async function uploadResumeToRole(file: File, id: number): Promise<ResumeDto> {
  assertFits(file);
  return api.post('/api/admin/job-roles/{id}/resumes', { path: { id }, form: { file } });
}
