import {
  BadRequestException,
  type CallHandler,
  type ExecutionContext,
  Injectable,
  mixin,
  type NestInterceptor,
  PayloadTooLargeException,
  RequestTimeoutException,
  ServiceUnavailableException,
  type Type,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import type { Request } from 'express';
import { EMPTY, finalize } from 'rxjs';
import { LIMITS } from '../../shared/limits.js';
import { Config } from '../config/config.js';
import { requestOf } from './request.js';
import { UploadBudget } from './upload-budget.js';

export const ONE_FILE = 'Send one file, in the multipart field "file"';
export const TOO_SLOW = 'The upload took too long. Check your connection, then try again.';
export const TOO_BUSY = 'Too many files are being uploaded just now. Please try again in a minute.';
export const tooLarge = (megabytes: number) =>
  `The file is larger than the limit of ${megabytes} MB.`;

const MEGABYTE = 1_000_000;
const FIELDS = 20;
const FIELD_BYTES = LIMITS.bodyKilobytes * 1_000;

/** Separate, so that visitors cannot shut out staff, nor large files an ordinary application. */
const BUDGETS = {
  staff: new UploadBudget(100 * MEGABYTE),
  large: new UploadBudget(60 * MEGABYTE),
  small: new UploadBudget(40 * MEGABYTE),
};

function reserve(request: Request, bytes: number, timeout: number) {
  const staff = request.user as { id: number } | undefined;
  const budget = BUDGETS[staff ? 'staff' : bytes > MEGABYTE ? 'large' : 'small'];
  return budget.reserve(String(staff?.id ?? request.ip), bytes, timeout);
}

/** Gives up on a body that takes longer than `limit`, or stalls for `timeout`. */
export async function inTime(request: Request, reading: unknown, limit: number, timeout: number) {
  const timers: NodeJS.Timeout[] = [];
  const late = new Promise<never>((_, reject) => {
    const giveUp = () => {
      request.unpipe();
      request.res?.set('Connection', 'close');
      reject(new RequestTimeoutException(TOO_SLOW));
    };
    const stall = setTimeout(giveUp, timeout);
    timers.push(stall, setTimeout(giveUp, limit));
    request.on('data', () => stall.refresh());
  });
  try {
    await Promise.race([reading, late]);
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** Reads one file into memory, once there is room for it, and holds the room until the route is done. */
export function oneFileInterceptor(megabytes: number): Type<NestInterceptor> {
  const fileSize = megabytes * MEGABYTE;
  const largestBody = fileSize + FIELDS * FIELD_BYTES;
  const multer = new (FileInterceptor('file', {
    limits: { fileSize, files: 1, fields: FIELDS, fieldSize: FIELD_BYTES },
    defParamCharset: 'utf8',
  }))();

  async function read(context: ExecutionContext) {
    try {
      await multer.intercept(context, { handle: () => EMPTY });
    } catch (error) {
      if (error instanceof PayloadTooLargeException)
        throw new PayloadTooLargeException(tooLarge(megabytes));
      const others = `At most ${FIELDS} other fields may go with it, of ${LIMITS.bodyKilobytes} kB each`;
      throw new BadRequestException(`${ONE_FILE}. ${others}.`);
    }
  }

  @Injectable()
  class OneFile implements NestInterceptor {
    constructor(private readonly config: Config) {}

    async intercept(context: ExecutionContext, next: CallHandler) {
      const request = requestOf(context);
      if (!request.is('multipart')) return next.handle();
      const bytes = Number(request.get('content-length') ?? largestBody);
      if (bytes > largestBody) throw new PayloadTooLargeException(tooLarge(megabytes));

      const { uploadTimeout } = this.config;
      const release = await reserve(request, bytes, uploadTimeout / 8);
      if (!release) throw new ServiceUnavailableException(TOO_BUSY);
      try {
        if (request.destroyed) throw new BadRequestException('The upload was cancelled.');
        await inTime(request, read(context), uploadTimeout, uploadTimeout / 8);
      } catch (error) {
        release();
        throw error;
      }
      return next.handle().pipe(finalize(release));
    }
  }
  return mixin(OneFile);
}
