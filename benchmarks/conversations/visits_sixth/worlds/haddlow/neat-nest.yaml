openapi: 3.0.3
info:
  title: Neat Nest Cleaning
  version: 1.0.0
  description: House cleaners for Haddlow and nearby villages.
  contact:
    email: hello@neatnest.invalid
  x-domain: cleaning
  x-hours: Mo-Sa 08:00-17:00
  x-timezone: Europe/London
  x-facts:
    phone: 01632 960199
    hourly rate: £21 an hour
  x-faq:
  - question: Do you bring your own products?
    answer: Yes, we bring all products and a vacuum.
  - question: Do I need to be at home?
    answer: No, you can leave us a key.
  - question: Do you clean ovens?
    answer: Yes, for an extra £35.
servers:
- url: https://api.neatnest.invalid
tags:
- name: cleaner
- name: eco products
paths:
  /jobs:
    post:
      operationId: bookCleaning
      summary: Book a house clean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - clean_type
              - date
              - time
              - address
              - name
              properties:
                clean_type:
                  type: string
                  description: Kind of clean
                  enum:
                  - regular
                  - deep
                  - end_of_tenancy
                date:
                  type: string
                  description: Day of the clean
                  format: date
                time:
                  type: string
                  description: Start time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                address:
                  type: object
                  required:
                  - street
                  - postcode
                  properties:
                    street:
                      type: string
                      description: House number and street
                    postcode:
                      type: string
                      description: Postcode
                name:
                  type: string
                  description: Your name
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  job_ref:
                    type: string
                    description: Job reference
                  status:
                    type: string
                    description: Current state
                  clean_type:
                    type: string
                    description: Kind of clean
                    enum:
                    - regular
                    - deep
                    - end_of_tenancy
                  date:
                    type: string
                    description: Day of the clean
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  address:
                    type: object
                    required:
                    - street
                    - postcode
                    properties:
                      street:
                        type: string
                        description: House number and street
                      postcode:
                        type: string
                        description: Postcode
                  name:
                    type: string
                    description: Your name
                  cleaner:
                    type: string
                    description: Cleaner assigned
        '409':
          description: Not available
        '422':
          description: Cannot be accepted
  /jobs/{job_ref}:
    get:
      operationId: getJob
      summary: Check a cleaning booking
      parameters:
      - name: job_ref
        in: path
        required: true
        description: Job reference
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  job_ref:
                    type: string
                    description: Job reference
                  status:
                    type: string
                    description: Current state
                  clean_type:
                    type: string
                    description: Kind of clean
                    enum:
                    - regular
                    - deep
                    - end_of_tenancy
                  date:
                    type: string
                    description: Day of the clean
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  address:
                    type: object
                    required:
                    - street
                    - postcode
                    properties:
                      street:
                        type: string
                        description: House number and street
                      postcode:
                        type: string
                        description: Postcode
                  name:
                    type: string
                    description: Your name
                  cleaner:
                    type: string
                    description: Cleaner assigned
        '404':
          description: Not found
  /jobs/{job_ref}/cancel:
    post:
      operationId: cancelJob
      summary: Cancel a clean
      parameters:
      - name: job_ref
        in: path
        required: true
        description: Job reference
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  job_ref:
                    type: string
                    description: Job reference
                  status:
                    type: string
                    description: Current state
                  clean_type:
                    type: string
                    description: Kind of clean
                    enum:
                    - regular
                    - deep
                    - end_of_tenancy
                  date:
                    type: string
                    description: Day of the clean
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  address:
                    type: object
                    required:
                    - street
                    - postcode
                    properties:
                      street:
                        type: string
                        description: House number and street
                      postcode:
                        type: string
                        description: Postcode
                  name:
                    type: string
                    description: Your name
                  cleaner:
                    type: string
                    description: Cleaner assigned
