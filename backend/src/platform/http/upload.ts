import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  type Type,
  UseInterceptors,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiExtraModels, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { LIMITS } from '../../shared/limits.js';
import { FieldErrors } from './errors.js';
import { errorResponse } from './operation.js';
import { requestOf } from './request.js';
import { RouteLimit } from './route-limit.js';
import {
  ONE_FILE,
  oneFileInterceptor,
  TOO_BUSY,
  TOO_SLOW,
  tooLarge,
} from './upload.interceptor.js';

/**
 * Takes one file, in the multipart field `file`, and refuses a larger one by naming the limit.
 * `others` describes the other fields. As a DTO, it is a form to which the file is optional.
 */
export function Upload(megabytes: number, others: Record<string, object> | Type = {}) {
  const file = { type: 'string', format: 'binary' };
  return applyDecorators(
    UseInterceptors(oneFileInterceptor(megabytes), RouteLimit),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema:
        typeof others === 'function'
          ? { allOf: [{ $ref: getSchemaPath(others) }, { type: 'object', properties: { file } }] }
          : { type: 'object', required: ['file'], properties: { file, ...others } },
    }),
    ApiExtraModels(...(typeof others === 'function' ? [others] : [])),
    ApiResponse({ status: 408, ...errorResponse(408, TOO_SLOW) }),
    ApiResponse({ status: 413, ...errorResponse(413, tooLarge(megabytes)) }),
    ApiResponse({ status: 503, ...errorResponse(503, TOO_BUSY) }),
  );
}

export interface SentFile {
  name: string;
  bytes: Buffer;
}

function sentFile(context: ExecutionContext): SentFile | undefined {
  const { file } = requestOf(context) as { file?: { buffer: Buffer; originalname: string } };
  // Browsers send a quotation mark in a file's name as %22.
  const sent = file?.originalname.replaceAll('%22', '"') ?? '';
  const name = sent.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
  return file && { name: name.slice(0, LIMITS.shortText).toWellFormed(), bytes: file.buffer };
}

function fileOf(context: ExecutionContext): SentFile {
  const file = sentFile(context);
  if (!file) throw new FieldErrors({ file: ONE_FILE });
  return file;
}

export const OptionalFile = createParamDecorator((_: unknown, context) => sentFile(context));

export const UploadedBytes = createParamDecorator((_: unknown, context) => fileOf(context).bytes);

export const UploadedName = createParamDecorator((_: unknown, context) => fileOf(context).name);
