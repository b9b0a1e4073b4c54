import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { linesOf } from '../../modules/candidates/resumes/reader/extract.js';
import { ReadingTask } from '../../modules/candidates/resumes/reading.task.js';
import { asResume } from '../../modules/candidates/resumes/resume-kind.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { sha256 } from '../../platform/hashing.js';
import type { SentFile } from '../../platform/http/upload.js';

/**
 * Stores a resume, and reads it with the real reader before the worker can. The demo's own files
 * need no process of their own, which would take ten times as long.
 */
export async function storeAndRead(
  app: INestApplication,
  file: SentFile,
  store: () => Promise<unknown>,
): Promise<void> {
  const lines = await linesOf(file.bytes, asResume(file).mediaType);
  await store();
  const { id } = await app
    .get(EntityManager)
    .findOneOrFail(Resume, { select: { id: true }, where: { sha256: sha256(file.bytes) } });
  await app.get(ReadingTask).keep(id, { lines });
}
