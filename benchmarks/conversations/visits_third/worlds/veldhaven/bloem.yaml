openapi: 3.0.3
info:
  title: Bloem & Blad
  description: Florist. We deliver bouquets by cargo bike in all of Veldhaven.
  version: 1.0.0
  contact:
    email: hello@bloemenblad.example
  x-domain: florists
  x-hours: Mo-Sa 08:30-17:30
  x-timezone: Europe/Amsterdam
  x-facts:
    Delivery cost: €5.95
    Same-day delivery: Order before 13:00
    Shop: Markt 3, Veldhaven
  x-faq:
  - question: What if nobody is home?
    answer: We leave the flowers with the neighbours.
  - question: Do you deliver on Sunday?
    answer: No, we do not deliver on Sundays.
servers:
- url: https://api.bloemenblad.example
tags:
- name: flowers
- name: delivery
- name: plants
paths:
  /bouquets:
    get:
      operationId: listBouquets
      summary: Browse the bouquets
      parameters:
      - name: maxPrice
        in: query
        required: false
        description: Highest price in euro
        schema:
          type: number
      responses:
        '200':
          description: Bouquets
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    bouquetId:
                      type: string
                    name:
                      type: string
                    description:
                      type: string
                    price:
                      type: number
                      description: EUR
  /orders:
    post:
      operationId: orderBouquet
      summary: Order a bouquet for delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bouquetId
              - deliveryDate
              - recipientName
              - address
              properties:
                bouquetId:
                  type: string
                  description: See listBouquets
                deliveryDate:
                  type: string
                  format: date
                recipientName:
                  type: string
                  description: Who receives the flowers
                address:
                  type: string
                  description: Street and house number
                cardText:
                  type: string
                  description: Text on the card
      responses:
        '201':
          description: Ordered
          content:
            application/json:
              schema:
                type: object
                properties:
                  orderNumber:
                    type: string
                  status:
                    type: string
  /orders/{orderNumber}:
    get:
      operationId: trackOrder
      summary: Track an order
      parameters:
      - name: orderNumber
        in: path
        required: true
        description: The order number
        schema:
          type: string
      responses:
        '200':
          description: The order
  /orders/{orderNumber}/delivery-date:
    put:
      operationId: changeDeliveryDate
      summary: Change the delivery date
      parameters:
      - name: orderNumber
        in: path
        required: true
        description: The order number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - deliveryDate
              properties:
                deliveryDate:
                  type: string
                  description: New date
                  format: date
      responses:
        '200':
          description: Result; changed is false when it was too late
          content:
            application/json:
              schema:
                type: object
                properties:
                  changed:
                    type: boolean
                  message:
                    type: string
  /orders/{orderNumber}/cancel:
    post:
      operationId: cancelOrder
      summary: Cancel an order
      parameters:
      - name: orderNumber
        in: path
        required: true
        description: The order number
        schema:
          type: string
      responses:
        '200':
          description: Result; cancelled is false when it was too late
          content:
            application/json:
              schema:
                type: object
                properties:
                  cancelled:
                    type: boolean
                  message:
                    type: string
