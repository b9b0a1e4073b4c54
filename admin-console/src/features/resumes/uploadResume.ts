import type { ResumeDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { upload } from '../../api/http';

export const RESUME_TYPES = '.pdf,.docx,.txt';

export async function uploadResume(path: string, file: File): Promise<ResumeDto> {
  if (file.size > LIMITS.resumeMegabytes * 1e6) {
    throw new Error(`The file is larger than the limit of ${LIMITS.resumeMegabytes} MB.`);
  }
  return upload('POST', path, file);
}
