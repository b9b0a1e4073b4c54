import type { InvoiceDto } from '@firstday/backend/api';

export const isOwing = ({ status }: InvoiceDto) => status === 'unpaid' || status === 'overdue';
