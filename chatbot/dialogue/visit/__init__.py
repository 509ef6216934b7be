"""What comes before and after a booking: opening hours, lists to pick from, and bookings as things."""
