### The street, and the padlock on the gate.

scene-facade = The street

facade_arrival = Ow. Pavement. Eleven at night, the whole city's empty, and that's... { $giver }'s house?
facade_arrival-2 = It didn't use to have bats. The rest I did keep mentioning. If there's a way out of this curse, it's behind that gate.
facade_arrival-3 = Click things to try them; right-click to look, or to reread a note. To use an item, pick it and then its target. Stuck? Ask the pet beside you.

facade-phone_booth = Phone booth
facade-phone_booth-look = The receiver is dangling, and a tiny voice is saying that my call is important to them. Since 1994.
facade-skeleton = Skeleton
facade-skeleton-look = Still waiting for his delivery. The app says the courier is two minutes away.
facade-trainers = Trainers
facade-trainers-look = Either somebody threw them up there, or somebody got a REALLY big fright.
facade-window = Upstairs window
facade-window-look = Something with glowing eyes is watching me from upstairs. It's either a demon or the neighbourhood association.
facade-pumpkin = Pumpkin
facade-pumpkin-look = Hollow inside, fixed grin, one small flame keeping it going. I've had Mondays like that.
facade-street_lamp = Street lamp
facade-street_lamp-look = That flicker isn't the curse. We reported it in March.
facade-gate = Gate
facade-gate-look = An iron gate with a red padlock. The logo is a white serving dome: Jantô, the delivery app.
facade-mailbox = Mailbox
facade-mailbox-look = The blue mailbox, where couriers leave their paperwork and, once, a soup.

gate_padlock = Four digits, and the Jantô logo. Of course: { $giver } locks the house with the food delivery code.
gate_padlock-2 = Couriers print that sort of thing on their paperwork, and leave the paperwork in the mailbox.

gate_wrong_code = No. It's a Jantô padlock, so the code will be on something with the same logo. I should read it to the very end.
gate_opens = Click! "Your order has arrived." I suppose I'm the order.
gate_look_open = Wide open. Five stars, would trespass again.
receipt_found = Bill, bill, pizza menu, bill addressed to "The Deceased"... and a receipt with the same logo as the padlock.
mailbox_empty = Empty. Even the bills have made a run for it.
