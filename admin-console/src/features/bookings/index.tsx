import { BookingList } from './BookingList';

export const bookings = { name: 'bookings', list: BookingList };
