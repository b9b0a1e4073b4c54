/** Reads the parts of an application that are not plain fields. */
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { FieldErrors } from '../../platform/http/errors.js';
import { requestOf } from '../../platform/http/request.js';

const SOURCE_LENGTH = 50;

function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}

/** Whoever made the link chose it, so an odd one is tidied or passed over, and never refused. */
export function sourceOf(...given: unknown[]): string | undefined {
  return given
    .flat()
    .filter((one) => typeof one === 'string')
    .map((one) =>
      one
        .replace(/[\p{C}\s]+/gu, ' ')
        .trim()
        .toLowerCase(),
    )
    .map((one) => one.slice(0, SOURCE_LENGTH).toWellFormed().trim())
    .find(Boolean);
}

/** Runs after the upload is read and before the body is checked, as a multipart field is only text. */
export const APPLICATION_FORM: NestInterceptor = {
  intercept(context: ExecutionContext, next: CallHandler) {
    const request = requestOf(context);
    const body = request.body as Record<string, unknown> | undefined;
    if (!body) return next.handle();
    const campaign = parsed(body.campaign) as { utm_source?: unknown } | null | undefined;
    body.utm_source = sourceOf(body.utm_source, campaign?.utm_source, request.query.utm_source);
    if (body.answers) {
      body.answers = parsed(body.answers);
      if (!body.answers) throw new FieldErrors({ answers: 'Answers must be a list, as JSON' });
    }
    return next.handle();
  },
};
