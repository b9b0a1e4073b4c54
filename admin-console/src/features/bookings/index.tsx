import { onDemand } from '../../ui/onDemand';

const BookingList = onDemand(() => import('./BookingList'), 'BookingList');

export const bookings = { name: 'bookings', list: BookingList };
