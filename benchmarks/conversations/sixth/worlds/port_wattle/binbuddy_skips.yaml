openapi: 3.0.0
info:
  title: BinBuddy Skip Hire
  version: 0.0.1
  description: skip bins dropped off and picked up
paths:
  /skips:
    post:
      operationId: newSkipHire
      summary: Hire a skip bin
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required:
              - size_m3
              - waste
              - site_addr
              - start_dt
              - end_dt
              properties:
                size_m3:
                  type: integer
                  enum:
                  - 2
                  - 3
                  - 4
                  - 6
                  description: bin size in cubic metres
                waste:
                  type: string
                  enum:
                  - general
                  - green
                  - bricks
                  description: waste type (general = household junk, green = garden waste)
                site_addr:
                  type: string
                  description: address to drop the bin
                start_dt:
                  type: string
                  format: date
                  description: first day of hire (drop off)
                end_dt:
                  type: string
                  format: date
                  description: last day of hire (pick up)
      responses:
        default:
          description: result
