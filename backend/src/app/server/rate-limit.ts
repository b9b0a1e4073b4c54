import { ThrottlerModule } from '@nestjs/throttler';
import { staffOf } from '../../core/access/access.js';
import type { Config } from '../../platform/config/config.js';
import { requestOf } from '../../platform/http/request.js';
import { MINUTE } from '../../shared/dates.js';
import { isWrite } from './edge.js';

export const tooManyRequests = (limit: number) =>
  `That is more than ${limit} requests in a minute. Please wait a minute, then try again.`;

/** One allowance for each address, shared by all anonymous writes. */
export const rateLimitFor = ({ publicRateLimit: limit }: Config) =>
  ThrottlerModule.forRoot({
    throttlers: [{ ttl: MINUTE, limit }],
    generateKey: (_context, address) => address,
    skipIf: (context) => {
      const request = requestOf(context);
      return !isWrite(request.method) || staffOf(request) !== undefined;
    },
    errorMessage: tooManyRequests(limit),
  });
