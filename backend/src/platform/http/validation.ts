import {
  type ArgumentMetadata,
  BadRequestException,
  type ValidationError,
  ValidationPipe,
} from '@nestjs/common';
import { FieldErrors } from './errors.js';

const MAX_DEPTH = 10;

function byField(errors: ValidationError[], prefix = ''): [string, string][] {
  return errors.flatMap(({ property, constraints = {}, children = [] }) => {
    const [message] = Object.values(constraints);
    return message ? [[prefix + property, message]] : byField(children, `${prefix}${property}.`);
  });
}

const isTooDeep = (value: unknown, depth = 0): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)));

class RequestValidation extends ValidationPipe {
  override transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (metadata.type === 'body') {
      if (Array.isArray(value)) throw new BadRequestException('The body must be a JSON object.');
      // The libraries below recurse, and 100 kB of brackets would overflow the stack.
      if (isTooDeep(value)) {
        throw new BadRequestException(`The body must be nested at most ${MAX_DEPTH} deep.`);
      }
    }
    return super.transform(value, metadata);
  }
}

export const validation = new RequestValidation({
  transform: true,
  // react-admin sends the whole record back, so unknown fields are dropped and not refused.
  whitelist: true,
  stopAtFirstError: true,
  exceptionFactory: (errors) => new FieldErrors(Object.fromEntries(byField(errors))),
});
