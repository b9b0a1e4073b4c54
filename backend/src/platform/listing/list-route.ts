/** The HTTP side of a list, as `ra-data-simple-rest` speaks it. */
import {
  applyDecorators,
  createParamDecorator,
  type NestInterceptor,
  type Type,
  UseInterceptors,
} from '@nestjs/common';
import { ApiOperation, ApiQuery, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { map } from 'rxjs';
import { LIMITS } from '../../shared/limits.js';
import { requestOf } from '../http/request.js';
import { type ListQuery, parseListQuery } from './list-query.js';
import { filtersOf, type ListSpec, sortsOf } from './list-spec.js';
import type { Page } from './page.js';

export const Listing = createParamDecorator((spec: ListSpec, context): ListQuery => {
  const { query, user } = requestOf(context);
  return { ...parseListQuery(spec, query), reader: user as ListQuery['reader'] };
});

const sendPage = (name: string): NestInterceptor<Page<unknown>> => ({
  intercept: (context, next) =>
    next.handle().pipe(
      map(({ rows, total, offset }) => {
        const range = rows.length ? `${offset}-${offset + rows.length - 1}` : '*';
        const response = context.switchToHttp().getResponse<Response>();
        response.setHeader('Content-Range', `${name} ${range}/${total === Infinity ? '*' : total}`);
        return rows;
      }),
    ),
});

const parameter = (name: string, example: string, description: string) =>
  ApiQuery({ name, required: false, type: String, example, description });

/** Documents what a list is sorted and filtered by. */
export function ListParameters(spec: ListSpec) {
  const filters = [...filtersOf(spec)].map(([name, { expects }]) => `\`${name}\` (${expects})`);
  const usual = spec.usual
    ? ` ${JSON.stringify(spec.usual.filter)} is assumed unless you filter by any of: ${spec.usual.unless.join(', ')}.`
    : '';
  return applyDecorators(
    parameter('sort', '["createdAt","DESC"]', `By: ${[...sortsOf(spec).keys()].join(', ')}.`),
    parameter(
      'filter',
      '{}',
      `\`q\` searches. Also, each one value or a list: ${filters.join(', ')}.${usual}`,
    ),
  );
}

export function ListOperation(summary: string, dto: Type, spec: ListSpec) {
  return applyDecorators(
    UseInterceptors(sendPage(spec.name)),
    ApiOperation({ summary }),
    ListParameters(spec),
    parameter(
      'range',
      '[0,24]',
      `First and last row. ${LIMITS.pageDefault} rows by default, ${LIMITS.pageMax} at most.`,
    ),
    ApiQuery({
      name: 'countTo',
      required: false,
      type: 'integer',
      description: 'Lets a long list stop counting here. Its total is then `*`.',
    }),
    ApiResponse({
      status: 200,
      description: 'One page of the list.',
      type: [dto],
      headers: {
        'Content-Range': {
          description: 'The rows sent, and how many there are in all.',
          schema: { type: 'string', example: `${spec.name} 0-24/319` },
        },
      },
    }),
  );
}
