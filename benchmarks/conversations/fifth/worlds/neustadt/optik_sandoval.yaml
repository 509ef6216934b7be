openapi: 3.0.2
info:
  title: Optik Sandoval
  version: '1.0'
  description: Opticians at the market square. We speak English.
paths:
  /wp-json/booking/v1/appointment:
    post:
      summary: Make an appointment with the optician
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [appt_type, appt_date, appt_time, given_name, family_name]
              properties:
                appt_type: {type: string, title: Type of appointment, enum: [eye-test, contact-lens-fitting, glasses-repair]}
                appt_date: {type: string, title: Date, format: date}
                appt_time: {type: string, title: Time, pattern: '^[0-2][0-9]:[0-5][0-9]$'}
                given_name: {type: string, title: Given name}
                family_name: {type: string, title: Family name}
                message: {type: string, title: Your message to us (optional)}
      responses:
        '200': {description: OK}
