export const PARCEL_CUES = {
  /** 4 is said of goods only. 2 is also said of software, people and work. */
  transit: {
    4: `in transit, out for delivery, on its/their way, dispatched, despatched, shipping confirmation,
      en cours de livraison, expedie, expediee, versandt, verschickt, zustellung, en reparto, left the warehouse,
      sent/shipped your order, en cours dacheminement, in zustellung`,
    2: `shipped, arriving, arrives, arrive, delivered, on the way, en route, bringing, parcel/delivery due/coming, order/package expected,
      livre, livraison, arrivee, unterwegs, lieferung, geliefert, kommt, en camino, enviado, llega, entrega,
      coming, lands, landing, should be here, will be with you, be here, due to arrive, estimated delivery,
      delivery expected/estimated/scheduled/on, turning up,
      parcel/package/delivery is due,
      in the post/mail, with the courier/carrier`,
    1: `delivery, shipping, expected, eta,
      due, ordered`,
  },
  /** 4 names a parcel or who carries it. 2 names things that commonly come in one. */
  parcel: {
    4: `order from/number/ref/confirmed/shipped/dispatched/despatched/arriving/delivered/has/is,
      order # shipped/dispatched/despatched/arriving/delivered/has/is/from, package from, parcel, courier, shipment, tracking, letterbox, mailbox, porch, doorstep, safe place, dhl, ups, fedex, usps,
      dpd, evri, gls, royal mail, parcelforce, yodel, amazon, colis, commande, colissimo, chronopost, paket, packchen, sendung,
      bestellung, paquete, pedido, correos,
      your order, order # from, subscription box, hermes, inpost, purolator, postnl, seur, mondial relay,
      canada/australia/swiss post`,
    2: `order, package, shoes, boots, trainers, jacket, coat, jeans, shirt, socks, dress, book, paperback, cable, charger, headphones, keyboard,
      toner, ink, cartridge, filter, bulb, seed, beans, bag, lamp, rug, batteries, lenses, cat/dog food, toy, curtains, supplies,
      contact lenses, kettle, toaster, duvet, sheets, towels, pillow, mug, pan, envelopes,
      stationery, adapter, vinyl, jumper, sweater, hoodie, gloves, hat,
      sandals, sneakers, yarn, fabric, plants, vitamins, pods, capsules, refills, nappies, diapers, litter,
      phone case/charger/cover, school shoes/uniform/bag,
      printer paper, bike/fairy lights, spare parts`,
  },
  /** The user has to do something, such as collect the parcel. */
  parcelTask: {
    4: `collect, collection, collecting, pick up, pickup, pick it/them up, fetch, locker, depot, post office, sorting office,
      parcel shop, parcelshop, counter, access/service point, held, holding, waiting at/in, neighbour, neighbor, return, returning,
      returned, send, drop off, dropoff, chase, exchange, refund, customs, duty, fee, pay, sign for, signature, be home/in/there,
      stay home/in, rebook, redeliver, redelivery, rearrange, claim, have/has to, remember to, forget,
      on arrival, check, inspect, install, assemble, activate, unpack, confirm,
      retirer, recuperer, retrait, relais, guichet, renvoyer, retour, douane, abholen, abholung, abholbereit, packstation, filiale,
      zuruckschicken, rucksendung, retoure, zoll, nachbar, nachbarn, recoger, recogida, devolver, devolucion, aduana`,
  },
  /** The text says that the user does not have to do anything. */
  unattended: {
    4: `no need to be in/home/there, no need to sign, dont need/have to be in/home/there, nothing to collect/pay/sign,
      to the office/studio/house, front/back door, no signature, reception/concierge takes/accepts parcels/deliveries`,
  },
  problem: {
    4: `delay, delayed, late, lost, missing, stuck, stolen, damaged, broken, faulty, wrong, failed, failure, unsuccessful, unable,
      attempted, missed, undeliverable, undelivered, exception, problem, issue, on hold, backorder, backordered, back order/ordered,
      out of stock, cancelled, canceled, postponed, rescheduled, never, not arrived/delivered/received/here/yet/come/moved/turned,
      hasnt, havent, didnt, couldnt, could not, has/have/did not, no sign/update/movement, still waiting/nothing/not/no, where is,
      wheres, rejected, declined, bounced, incomplete, overdue, unpaid,
      retard, retarde, perdu, endommage, echec, jamais, pas recu/arrive/livre, verspatet, verzogert, verzogerung, verloren,
      beschadigt, fehlgeschlagen, nicht, retraso, retrasado, perdido, danado, fallida, incidencia, no ha llegado`,
  },
  /** Things that are shipped or delivered but are not parcels, such as software. */
  notGoods: {
    4: `release, version, feature, sprint, milestone, phase, build, deploy, deployment, hotfix, patch, beta, api, sdk, npm, pypi,
      software, firmware, prod, production, staging, roadmap, project, deliverable, client, customer, report, draft, deck, slide,
      proposal, design, mockup, keynote, presentation, training, workshop, translation, manuscript, campaign, baby, money, payment,
      funds, transfer, refund, invoice, contract, quote, offer, answer, reply, email, results, decision, feedback, approval,
      purchase/court/work/standing/change order, severance, compensation, technician, engineer, plumber, guest, storm,
      redesign, integration, dashboard, module, plugin, app, bug, fix, page, flow, website, migration, rollout, launch, newsletter,
      cheque, letter, parents, grandparents, in laws, movers, crew, team, ambulance, taxi`,
  },
  /** It may well be a parcel, but its arrival cannot be taken for granted. */
  parcelDoubt: {
    4: `preorder, pre order/ordered, made to order, lead time, will ship, ships, to be shipped/dispatched, not shipped/dispatched,
      partial, partially, parcel/package/shipment/delivery/shipped/dispatched to, i/we sent/posted/shipped, sold, buyer, outgoing,
      recipient, tbc, tbd, unknown, precommande, vorbestellung,
      ^sent, ^posted, sent/going/goes back,
      post/mail to/by/before/for`,
  },
} as const;

/** The words of transit that report an arrival, where the others announce one. */
export const PAST_TRANSIT = 'delivered livre geliefert';

/** Words of transit that count only beside a carrier, a parcel or a delivery label. */
export const LOOSE_TRANSIT = 'due coming ordered lands landing';
