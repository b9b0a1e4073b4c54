import { onDemand } from '../../ui/onDemand';

const BookingList = onDemand(() => import('./BookingList'), 'BookingList');
const BookingShow = onDemand(() => import('./BookingShow'), 'BookingShow');

export const bookings = { name: 'bookings', list: BookingList, show: BookingShow };
