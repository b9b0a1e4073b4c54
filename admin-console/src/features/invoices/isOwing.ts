import type { InvoiceDto } from '@firstday/backend/api';

export const isOwing = ({ balanceCents }: InvoiceDto) => balanceCents > 0;
