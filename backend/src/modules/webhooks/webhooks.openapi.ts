/** Describes each event in the OpenAPI document. */
import type { Type } from '@nestjs/common';
import { getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';
import { EXAMPLE_TIME } from '../../platform/http/dto.js';
import { LIMITS } from '../../shared/limits.js';
import { TEST_EVENT, WEBHOOK_EVENT_LIST } from '../../shared/webhook-events.js';
import { payloadOf, TestEventDataDto } from './payloads.js';

const EVENTS = [
  ...WEBHOOK_EVENT_LIST.map((event) => ({ ...event, dto: payloadOf(event.type).dto })),
  { type: TEST_EVENT, meaning: 'An admin asked for a test', dto: TestEventDataDto },
];

export const WEBHOOK_MODELS: Type[] = [...new Set(EVENTS.map(({ dto }) => dto))];

const header = (name: string, example: string, description: string) => ({
  name,
  in: 'header' as const,
  required: true,
  description,
  schema: { type: 'string', example },
});

const operationOf = ({ type, meaning, dto }: (typeof EVENTS)[number]) => ({
  summary: meaning,
  parameters: [
    header('webhook-id', 'msg_5f0c1d9a7be34c6d8a21f4e0b97c3d5a', 'The same at each attempt.'),
    header('webhook-timestamp', '1799965800', 'When this attempt was made, in Unix seconds.'),
    header('webhook-signature', 'v1,3q2Hh0p1…', 'One or two signatures, with a space between.'),
  ],
  requestBody: {
    required: true,
    content: {
      'application/json': {
        schema: {
          type: 'object',
          required: ['type', 'timestamp', 'data'],
          properties: {
            type: { type: 'string', enum: [type], example: type },
            timestamp: { type: 'string', format: 'date-time', example: EXAMPLE_TIME.toISOString() },
            data: { $ref: getSchemaPath(dto) },
          },
        },
      },
    },
  },
  responses: {
    '2XX': { description: `Delivered, if it comes within ${LIMITS.webhookSeconds} seconds.` },
    410: { description: 'Switches the webhook off.' },
    default: { description: 'It is tried again, for about three days.' },
  },
});

/** OpenAPI 3.0 has callbacks. `x-webhooks` is the same in the layout of 3.1, which many tools read. */
export function describeWebhookEvents(document: OpenAPIObject): void {
  const byType = <Value>(wrap: (item: { post: ReturnType<typeof operationOf> }) => Value) =>
    Object.fromEntries(EVENTS.map((event) => [event.type, wrap({ post: operationOf(event) })]));
  Object.assign(document, { 'x-webhooks': byType((item) => item) });
  Object.assign(document.paths['/api/admin/webhooks']?.post ?? {}, {
    callbacks: byType((item) => ({ '{$request.body#/url}': item })),
  });
}
