openapi: 3.0.0
info:
  title: Canal Physio
  version: '7.3'
  description: Patient self-service for the Canal physiotherapy clinic, Portobello.
  x-domain: physiotherapy
  x-timezone: Europe/Dublin
  x-hours: Mo-Th 08:00-13:00,14:00-20:00; Fr 08:00-15:00; Mar 17 off
  x-facts:
    Fees: Assessment €75, follow-up €60, sports massage €55
    Cancellation policy: Free up to 24 hours before. After that we charge €30.
    What to wear: Shorts or loose clothing.
  x-faq:
    - {question: "Do I need a GP referral?", answer: 'No, you can book directly.'}
    - {question: "Can I claim on health insurance?", answer: 'We give you a receipt that you can send to VHI, Laya or Irish Life.'}
tags:
  - name: sports injuries
paths:
  /rpc/BookSession:
    post:
      operationId: BookSession
      summary: Book a physio session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [session_type, appt_date, appt_time, patient_name, patient_email]
              properties:
                session_type: {type: string, enum: [assessment, follow-up, sports massage]}
                appt_date: {type: string, format: date, description: Appointment date}
                appt_time: {type: string, format: time, description: Appointment time}
                patient_name: {type: string}
                patient_email: {type: string, format: email}
      responses:
        '200':
          description: Result
          content: {application/json: {schema: {type: object, properties: {success: {type: boolean}, session_ref: {type: string}, message: {type: string}}}}}
        '409': {description: Diary clash}
  /rpc/FindSessions:
    get:
      operationId: FindSessions
      summary: Find my booked physio sessions
      parameters:
        - {name: patient_email, in: query, required: true, schema: {type: string, format: email}}
      responses:
        '200':
          description: Result
          content:
            application/json:
              schema:
                type: object
                properties:
                  sessions:
                    type: array
                    items:
                      type: object
                      properties:
                        session_ref: {type: string}
                        session_type: {type: string}
                        appt_date: {type: string, format: date}
                        appt_time: {type: string}
                        therapist: {type: string}
  /rpc/MoveSession:
    post:
      operationId: MoveSession
      summary: Reschedule a physio session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [session_ref, new_date, new_time]
              properties:
                session_ref: {type: string, description: Session reference}
                new_date: {type: string, format: date}
                new_time: {type: string, format: time}
      responses:
        '200': {description: Result}
  /rpc/CancelSession:
    post:
      operationId: CancelSession
      summary: Cancel a physio session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [session_ref]
              properties:
                session_ref: {type: string, description: Session reference}
      responses:
        '200': {description: Result}
