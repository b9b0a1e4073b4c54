import { applyDecorators, HttpCode, Param, type PipeTransform, type Type } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { LIMITS } from '../../shared/limits.js';
import { ErrorDto, notFound } from './errors.js';

interface OperationOptions {
  description?: string;
  status?: number;
  /** Refusals of this route's own, by status. Those common to many are added in `openapi.ts`. */
  errors?: Record<number, string>;
}

export const errorResponse = (statusCode: number, message: string) => ({
  description: message,
  content: {
    'application/json': {
      schema: { $ref: `#/components/schemas/${ErrorDto.name}` },
      example: { statusCode, message },
    },
  },
});

/** Documents a route and sets its status. `response` is a DTO, a list of one, or a media type. */
export function Operation(
  summary: string,
  response: Type | [Type] | string,
  { description, status = 200, errors = {} }: OperationOptions = {},
) {
  const body =
    typeof response === 'string'
      ? { content: { [response]: { schema: { type: 'string', format: 'binary' } } } }
      : { type: response };
  return applyDecorators(
    ApiOperation({ summary, description }),
    HttpCode(status),
    ApiResponse({ status, description: 'Success.', ...body }),
    ...Object.entries(errors).map(([code, message]) =>
      ApiResponse({ status: Number(code), ...errorResponse(Number(code), message) }),
    ),
  );
}

export const parseId = (text: string): number | undefined =>
  /^[1-9]\d{0,9}$/.test(text) && Number(text) <= LIMITS.integerMax ? Number(text) : undefined;

/** The `:id` of a route. One that no record could have is a 404 like any other. */
export function Id(noun: string, name = 'id') {
  const pipe: PipeTransform<string, number> = {
    transform(text) {
      const id = parseId(text);
      if (id === undefined) throw notFound(noun);
      return id;
    },
  };
  return Param(name, pipe);
}
