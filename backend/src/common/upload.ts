import {
  applyDecorators,
  BadRequestException,
  type CallHandler,
  createParamDecorator,
  type ExecutionContext,
  PayloadTooLargeException,
  type Type,
  UseInterceptors,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes, ApiExtraModels, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { requestOf } from './access.js';
import { FieldErrors } from './errors.js';
import { LIMITS } from './limits.js';
import { errorResponse } from './operation.js';

const ONE_FILE = 'Send one file, in the multipart field "file"';

/**
 * Takes one file, in the multipart field `file`, and refuses a larger one by naming the limit.
 * `others` describes the other fields. As a DTO, it is a form to which the file is optional.
 */
export function Upload(megabytes: number, others: Record<string, object> | Type = {}) {
  const tooLarge = `The file is larger than the limit of ${megabytes} MB.`;
  class OneFile extends FileInterceptor('file', {
    limits: { fileSize: megabytes * 1_000_000, files: 1, fields: 20 },
    defParamCharset: 'utf8',
  }) {
    override async intercept(context: ExecutionContext, next: CallHandler) {
      try {
        return await super.intercept(context, next);
      } catch (error) {
        if (error instanceof PayloadTooLargeException) throw new PayloadTooLargeException(tooLarge);
        throw new BadRequestException(`${ONE_FILE}.`);
      }
    }
  }
  const file = { type: 'string', format: 'binary' };
  return applyDecorators(
    UseInterceptors(new OneFile()),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema:
        typeof others === 'function'
          ? { allOf: [{ $ref: getSchemaPath(others) }, { type: 'object', properties: { file } }] }
          : { type: 'object', required: ['file'], properties: { file, ...others } },
    }),
    ApiExtraModels(...(typeof others === 'function' ? [others] : [])),
    ApiResponse({ status: 413, ...errorResponse(413, tooLarge) }),
  );
}

export interface SentFile {
  name: string;
  bytes: Buffer;
}

function sentFile(context: ExecutionContext): SentFile | undefined {
  const { file } = requestOf(context) as { file?: { buffer: Buffer; originalname: string } };
  const name = file?.originalname.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '') ?? '';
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
