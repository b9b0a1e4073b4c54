/** Takes an upload that is too large for memory. */
import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import {
  applyDecorators,
  type CallHandler,
  createParamDecorator,
  type ExecutionContext,
  HttpException,
  Injectable,
  type NestInterceptor,
  PayloadTooLargeException,
  UseInterceptors,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes, ApiResponse } from '@nestjs/swagger';
import { EMPTY, finalize } from 'rxjs';
import { Config } from '../../platform/config/config.js';
import { freeMegabytes } from '../../platform/files/free-space.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { errorResponse } from '../../platform/http/operation.js';
import { requestOf } from '../../platform/http/request.js';
import { inTime, ONE_FILE, TOO_SLOW } from '../../platform/http/upload.interceptor.js';
import { LIMITS } from '../../shared/limits.js';

const MOST_BYTES = LIMITS.archiveMegabytes * 1e6;
/** For the form around the file. */
const SPARE_BYTES = 10_000;
/** How many times longer than other uploads it may take. */
const PATIENCE = 3;

const TOO_LARGE = `The zip is larger than the limit of ${LIMITS.archiveMegabytes} MB. Split it, and import each part.`;
const NO_ROOM = 'The server’s disk has no room for this zip.';

export interface SentZip {
  originalname: string;
  handle: FileHandle;
}

/** It has no name on the disk, so not even a killed process leaves resumes behind. */
async function openTemporary() {
  const path = join(tmpdir(), `firstday-${randomUUID()}.zip`);
  const handle = await open(path, 'wx+', 0o600);
  await rm(path);
  return handle;
}

async function readInto(handle: FileHandle, context: ExecutionContext) {
  type Done = (error: unknown, file?: object) => void;
  const storage = {
    _handleFile: (_: unknown, { stream }: { stream: Readable }, done: Done) =>
      void writeFile(handle, stream).then(() => done(null, { handle }), done),
    _removeFile: (_: unknown, __: unknown, done: Done) => done(null),
  };
  const limits = { fileSize: MOST_BYTES, files: 1, fields: 10, fieldSize: 1_000 };
  const multer = new (FileInterceptor('file', { storage, limits, defParamCharset: 'utf8' }))();
  try {
    await multer.intercept(context, { handle: () => EMPTY });
  } catch (error) {
    if (error instanceof PayloadTooLargeException) throw new PayloadTooLargeException(TOO_LARGE);
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC') throw new HttpException(NO_ROOM, 507);
    throw new FieldErrors({ file: ONE_FILE });
  }
}

@Injectable()
class ZipToDisk implements NestInterceptor {
  constructor(private readonly config: Config) {}

  async intercept(context: ExecutionContext, next: CallHandler) {
    const request = requestOf(context);
    if (!request.is('multipart')) throw new FieldErrors({ file: ONE_FILE });
    const bytes = Number(request.get('content-length') ?? 0);
    if (bytes > MOST_BYTES + SPARE_BYTES) throw new PayloadTooLargeException(TOO_LARGE);
    const { uploadTimeout, databaseUrl, dataDir } = this.config;
    // The embedded database holds each file twice for a while.
    const needs = databaseUrl ? { [tmpdir()]: 1 } : { [tmpdir()]: 1, [dataDir]: 3 };
    for (const [folder, copies] of Object.entries(needs))
      if ((await freeMegabytes(folder)) * 1e6 < bytes * copies)
        throw new HttpException(NO_ROOM, 507);

    const handle = await openTemporary();
    try {
      await inTime(request, readInto(handle, context), PATIENCE * uploadTimeout, uploadTimeout / 8);
    } catch (error) {
      await handle.close();
      throw error;
    }
    return next.handle().pipe(finalize(() => void handle.close()));
  }
}

export const ZipUpload = () =>
  applyDecorators(
    UseInterceptors(ZipToDisk),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: ['file'],
        properties: { file: { type: 'string', format: 'binary' } },
      },
    }),
    ApiResponse({ status: 408, ...errorResponse(408, TOO_SLOW) }),
    ApiResponse({ status: 413, ...errorResponse(413, TOO_LARGE) }),
    ApiResponse({ status: 507, ...errorResponse(507, NO_ROOM) }),
  );

export const UploadedZip = createParamDecorator((_: unknown, context): SentZip => {
  const { file } = requestOf(context) as { file?: SentZip };
  if (!file) throw new FieldErrors({ file: ONE_FILE });
  return file;
});
