import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';
import type { Config } from '../../platform/config/config.js';
import { BASE_POLICY } from '../../views/site/content-policy.js';

/** What every response starts with. They never vary, so Helmet is asked only once. */
export function securityHeadersFor({ isHttps }: Config): Map<string, string> {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: false,
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
  })(sample.req, sample, () => undefined);
  sample.setHeader('Content-Security-Policy', BASE_POLICY);
  sample.setHeader('Permissions-Policy', 'camera=(), geolocation=(), microphone=(), payment=()');
  const names = (sample as unknown as { getRawHeaderNames: () => string[] }).getRawHeaderNames();
  return new Map(names.map((name) => [name, String(sample.getHeader(name))]));
}
