import { onDemand } from '../../ui/onDemand';
import { InvoiceList } from './InvoiceList';

const InvoiceShow = onDemand(() => import('./InvoiceShow'), 'InvoiceShow');

export const invoices = { name: 'invoices', list: InvoiceList, show: InvoiceShow };
