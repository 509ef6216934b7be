"""Mail and webhooks about hosted bookings. They leave through an outbox; `telling.Telling` is the way in."""
