import type { WebhookDto } from '@firstday/backend/api';

export const nameOf = ({ description, url }: WebhookDto) => description ?? new URL(url).host;
