import {
  applyDecorators,
  BadRequestException,
  type CallHandler,
  createParamDecorator,
  type ExecutionContext,
  PayloadTooLargeException,
  UseInterceptors,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes, ApiResponse } from '@nestjs/swagger';
import { requestOf } from './access.js';
import { FieldErrors } from './errors.js';
import { LIMITS } from './limits.js';
import { errorResponse } from './operation.js';

const ONE_FILE = 'Send one file, in the multipart field "file"';

/** Takes one file, in the multipart field `file`, and refuses a larger one by naming the limit. */
export function Upload(megabytes: number, otherFields: Record<string, object> = {}) {
  const tooLarge = `The file is larger than the limit of ${megabytes} MB.`;
  class OneFile extends FileInterceptor('file', {
    limits: { fileSize: megabytes * 1_000_000, files: 1, fields: 10 },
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
  return applyDecorators(
    UseInterceptors(new OneFile()),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: ['file'],
        properties: { file: { type: 'string', format: 'binary' }, ...otherFields },
      },
    }),
    ApiResponse({ status: 413, ...errorResponse(413, tooLarge) }),
  );
}

function fileOf(context: ExecutionContext) {
  const { file } = requestOf(context) as { file?: { buffer: Buffer; originalname: string } };
  if (!file) throw new FieldErrors({ file: ONE_FILE });
  return file;
}

export const UploadedBytes = createParamDecorator((_: unknown, context) => fileOf(context).buffer);

export const UploadedName = createParamDecorator((_: unknown, context) =>
  fileOf(context)
    .originalname.replace(/\p{Cc}/gu, '')
    .slice(0, LIMITS.shortText)
    .toWellFormed(),
);
