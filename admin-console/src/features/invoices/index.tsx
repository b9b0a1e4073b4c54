import { onDemand } from '../../ui/onDemand';

const InvoiceShow = onDemand(() => import('./InvoiceShow'), 'InvoiceShow');
const InvoiceList = onDemand(() => import('./InvoiceList'), 'InvoiceList');

export const invoices = { name: 'invoices', list: InvoiceList, show: InvoiceShow };
