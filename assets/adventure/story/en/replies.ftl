### Wrong attempts that have a reply of their own.

combine-lighter-receipt = Burning the receipt doesn't cancel the order. I've looked into it.
combine-lighter-sanitizer = In my HAND? Right idea, but let's have the fire in the grill.
combine-lighter-broom = A flaming torch is tempting, but I've no mob. And I need the long handle.
combine-lighter-cat_food = That gives me a hot shut can. It needs prying, not cooking.
combine-lighter-open_cat_food = No flambé. The customer wants it cold, on a table.
combine-lighter-diary = It's not THAT badly written.
combine-lighter-ice_key = The flame would take the teeth off first. I need a gentle, even heat, like a stove on Low.
combine-lighter-melted_ice_key = It's melted enough. The next size down is "sip".
combine-lighter-dirty_key = The one thing that could make this worse is warming it up. It needs wiping.
combine-lighter-old_note = Burn after reading, maybe. But I have { $giver }'s memory for these things.
combine-lighter-cheese = Fondue... No. Be strong. Offerings first.
combine-lighter-chocolates = Melting is how they ended up in the freezer in the first place.
combine-lighter-wet_wipes = They're wet. It's half their name.
combine-joint-receipt =
    { $family ->
        [yes] Now the incense smells of coxinha. An improvement, but it still needs a light.
       *[no] It's already rolled, and that paper is nine-tenths grease. It only needs a light.
    }
combine-joint-sanitizer =
    { $family ->
        [yes] It's meant to smoulder, not lift off.
       *[no] I'd like to get high, but not through the roof.
    }
combine-rake-broom = A rake on a pole! No, the broom's long enough by itself.
combine-rake-open_cat_food = It's open. It doesn't need fluffing, it needs a table.
combine-rake-dirty_key = The rake has done its part, and is staring into the distance. This needs something damp.
combine-rake-ice_key = Chipping would snap it. It has to melt, very gently.
combine-rake-wine = It's a fine can opener, but it's no corkscrew.
combine-rake-wet_wipes = The rake deserves it, but there's only one wipe, and keys come first.
combine-broom-cat_food = I whack the can. It's now a dented can. I need something small, with steel teeth.
combine-broom-dirty_key = Then I'd have a dirty key and a dirty broom. Something damp and disposable, please.
combine-receipt-dirty_key = That would only add grease. It needs a proper wet wipe.
combine-ice_key-dirty_key = I will not invent that ice lolly.
combine-ice_key-wine = Ice, in red wine? I'm cursed, not a barbarian.
combine-ice_key-melted_ice_key = Before and after. The slim one goes in the wine cooler.
combine-dirty_key-wine = I'd rather lose my soul than rinse THAT with THIS. It's a job for a wet wipe, of the under-the-sink sort.
combine-dirty_key-phone = The phone's warranty is very clear about this.
combine-wine-cheese = Made for each other. Soon, my darlings. Soon.
combine-wine-chocolates = That's not a puzzle, that's a Friday.
combine-wine-clothes = Red wine and new clothes? I'm carrying those in separate pockets.
combine-clothes-cheese = No! It would never wash out. I'd be followed by mice for life.
combine-phone-receipt = Jantô doesn't deliver to this plane of existence. And the fee would be outrageous.
combine-phone-diary = I can't ring the real fridge. But its note should be out there, beyond this window.
combine-diary-old_note = The Collected Works of { $giver }. Two volumes, one theme: forgetting.

facade-gate-with-lighter = It's iron. All I'd get is a warm gate. This one only ever cared about numbers.
facade-gate-with-receipt = The padlock can't read. That's my job: the four digits come from this.
facade-gate-with-joint =
    { $family ->
        [yes] The gate is already very centred.
       *[no] The gate's not that kind of gateway.
    }
facade-gate-with-hallway_key = The gate's open, and never had a keyhole. This is for the door on the stairs.
facade-mailbox-with-lighter = One way to deal with bills. But couriers leave useful things in there.
facade-mailbox-with-receipt = No returns. Besides, I like rereading the bottom of it.
facade-mailbox-with-joint =
    { $family ->
        [yes] It would be the nicest thing ever to come in the post, but no.
       *[no] I'm fairly sure posting that is a whole different crime.
    }
facade-pumpkin-with-lighter = It's already lit. It's the only one here who's ready for the party.
facade-pumpkin-with-joint =
    { $family ->
        [yes] It's already got an inner light. Show-off.
       *[no] Look at that grin. It's had enough.
    }
facade-pumpkin-with-rake = Somebody has already done its teeth.
facade-street_lamp-with-lighter = I hold up my flame, to show it how it's done. It flickers defensively.
facade-window-with-broom = I wave the broom at it. It waves a broom back. Let's leave it there.
facade-window-with-receipt = "Did you order this?" The shape shakes its head and points at the padlock.

stairs-hallway_door-with-lighter = Solid oak. It would be alight by Easter. This is why we have spare keys, and flowerpots.
stairs-hallway_door-with-receipt = The credit card trick doesn't work with a greasy receipt. This door's a key sort of door.
stairs-hallway_door-with-rake = It's a rake, not a lock pick. It did come from the right place, though: the balcony.
stairs-balcony_door-with-hallway_key = That one isn't locked. It's the heavy door that wants this.
stairs-portrait-with-lighter = She looks at the lighter. She looks at me. The lighter goes out.
stairs-portrait-with-joint =
    { $family ->
        [yes] She sniffs. In her day, people achieved inner peace by doing the ironing.
       *[no] I hide it behind my back. I'm an adult, and I hid it from a painting.
    }
stairs-portrait-with-broom = Her eyes point out a bit I've missed.
stairs-portrait-with-chocolates = Her eyes say I'll spoil my dinner. WHAT dinner, Grandmother?
stairs-candles-with-lighter = They're all lit. I'm not taking a ghost's job.
stairs-candles-with-joint =
    { $family ->
        [yes] The flames lean away. Cursed candles don't do wellness. I'll use my own lighter.
       *[no] The flames lean away, scandalised. I'll have to use my own lighter.
    }
stairs-candles-with-ice_key = Ghost flames. Stone cold. A stove would do better.
stairs-candles-with-sanitizer = Not on the only staircase. This belongs in the grill.
stairs-millipede_1-with-rake = I comb its legs. It has never looked so smart. I still prefer my shoe.
stairs-millipede_2-with-lighter = No. A shoe is traditional.
stairs-millipede_3-with-broom = It climbs aboard, rides to the end and gets off where it started.

balcony-pot_1-with-rake = I give the fern a side parting. For digging, hands will do.
balcony-pot_2-with-rake = Spike meets spike. It's a draw.
balcony-pot_3-with-rake = It grabs the rake, picks its teeth and hands it back.
balcony-pot_3-with-cat_food = It gnaws the can and gives up. Good thinking, but I need STEEL teeth.
balcony-pot_3-with-open_cat_food = Down, plant. This is reserved for a table in the backyard.
balcony-pot_4-with-rake = That soil's so loose, bare hands are all it takes.
balcony-pot_4-with-hallway_key = If I plant it again, I won't get a door tree. To the stairs.
balcony-pot_5-with-lighter = It asked to be buried.
balcony-pot_5-with-ice_key = One drop of water, eight months late. The basil is not moved.
balcony-hammock-with-broom = I prod it. Somebody invisible says "five more minutes".
balcony-moon-with-cheese = I hold them side by side. Mine has more craters.
balcony-moon-with-broom = I sit on it, face the moon and hop. Nothing. Nobody saw that.

hallway-living_room_door-with-rake = The rake's no lock pick. This door only answers to a fish from the backyard.
hallway-living_room_door-with-broom = I knock with the broom, like a downstairs neighbour. The broom's for high places.
hallway-living_room_door-with-lighter = I'm not burning down a door in a house I'm cursed to stay inside.
hallway-backyard_door-with-living_room_key = That one's never locked. It's the other door.
hallway-owl_note-with-lighter = Go ahead. I have it laminated, and I have copies.
hallway-owl_note-with-joint =
    { $family ->
        [yes] Do not waft things at my correspondence!
       *[no] That is a formal notice, not a rolling paper!
    }
hallway-clock-with-broom = Hands OFF the hands! You may cheat at midnight, like everybody else.
hallway-clock-with-rake = I tickle the pendulum. Time flies, briefly, and comes back.
hallway-mirror-with-sanitizer = The ghost holds out its hands. Old habits. But the grill needs this more.
hallway-mirror-with-clothes = I hold it up against me. The ghost gives two thumbs up, one of them attached.
hallway-mirror-with-lighter = I hold up the flame and the ghost starts swaying, like it's a slow song.

backyard-grill-with-receipt = One greasy receipt would burn for two seconds. This grill runs on alcohol.
backyard-grill-with-joint =
    { $family ->
        [yes] That's a lot of grill for one stick of incense. The lighter would do.
       *[no] That would relax the entire neighbourhood. The lighter is more my size.
    }
backyard-grill-with-broom = It would burn well, but I've grown attached to being two metres longer.
backyard-grill-with-rake = I rake the coals with an expert frown. That's most of barbecuing, but it achieves nothing.
backyard-grill-with-cat_food = That's how you open a can all over a backyard. I'll pry it instead.
backyard-grill-with-open_cat_food = The customer likes it raw, and at the table.
backyard-grill-with-ice_key = That fire took my eyebrows. I need something with a Low setting.
backyard-grill-with-cheese = Grilled cheese on a stick, like at the beach... No. Soul first.
backyard-sanitizer-with-lighter = Not there! It goes in the grill first, and THEN the flame.
backyard-cat-with-rake = I offer a back scratch. It accepts, and gives nothing in return. This cat takes payment in food.
backyard-cat-with-lighter = Absolutely not. I'm the one being tormented here, and we're keeping it that way.
backyard-cat-with-receipt = It licks the grease and looks at me as if to say: and the main course?
backyard-cat-with-joint =
    { $family ->
        [yes] It sleeps nineteen hours a day. It could teach the class.
       *[no] It's a catnip household, thanks.
    }
backyard-cat-with-cheese = The cat sniffs it and tries to bury it.
backyard-cat_house-with-rake = It's a MINIATURE rake. That shelf is a full-size broom away.
backyard-cat_house-with-open_cat_food = Room service would only keep the cat up there. I want it down at the table.
backyard-cat_house-with-cat_food = I could throw it, but then the cat has a key AND a can. Open it, then lure.
backyard-cat_house-with-lighter = No arson. It's the only property in town with a happy owner.
backyard-table-with-broom = I'm not sweeping a table. It's for serving things on.
backyard-table-with-rake = As a fork it's the right size, but a table wants food.
backyard-washing_machine-with-dirty_key = That isn't water in there, and it's smiling. I won't take that away from it. A wipe will do.
backyard-washing_machine-with-clothes = They're new! That thing turned my jumper into a tea cosy.
backyard-sheet-with-broom = I beat the dust out of it. It moans, "lower, and to the left".
backyard-sheet-with-dirty_key = The sheet shrieks and climbs up the line. Fair. This is what wet wipes are for.

living_room-sombra-with-broom = { $cat } leans on the bristles and enjoys it. It'll take a noise, not a poke.
living_room-sombra-with-rake = I rake off enough fur for a second cat. The first one stays put. Try a noise.
living_room-sombra-with-lighter = Never. Besides, more warmth would only deepen the nap.
living_room-sombra-with-ice_key = It vanishes into the fur, and I have to go in after it. Cold's no good. What about applause?
living_room-sombra-with-cheese = Not a twitch. If THIS won't wake a cat, smells are out. It has to be a sound.
living_room-chairs-with-broom = Chairs don't sweep. They have to be moved by hand, by me, as usual.
living_room-chairs-with-lighter = Quicker than tidying, but then where would everyone sit?
living_room-office_door-with-rake = Five enchanted locks, and the candidate has brought a small rake.
living_room-office_door-with-ice_key = There's no keyhole. These locks answer to offerings. The icy lock is in the kitchen.
living_room-office_door-with-bedroom_key = Wrong door. The bedroom is off the kitchen.
living_room-sofa-with-broom = It chews the end thoughtfully and gives it back. I think it's teething.
living_room-sofa-with-chocolates = It's had enough of my snacks over the years.
living_room-television-with-broom = One good thump. The face is now in much better focus, which I regret.
living_room-television-with-phone = "The face in the static would like to pair with your device." Decline.

kitchen-wine_cooler-with-lighter = Melt the lock and it just refreezes. It's a key I should be melting, and only slightly.
kitchen-wine_cooler-with-rake = It's not a can. An icy lock wants an icy key.
kitchen-wine_cooler-with-broom = Swing a broom near the only wine in the house? Never.
kitchen-wine_cooler-with-dirty_key = That is going nowhere near anything I plan to drink.
kitchen-wine_cooler-with-bedroom_key = It's metal, so it would only stick. This one's for the bedroom.
kitchen-stove-with-lighter = It's induction. It finds fire rather old-fashioned. There's a dial.
kitchen-stove-with-joint =
    { $family ->
        [yes] No flame. You can't reach enlightenment by induction.
       *[no] No flame. Nobody has ever lit one by induction, and many have tried.
    }
kitchen-stove-with-chocolates = After all it took to get them out frozen? It's ice that needs melting.
kitchen-stove-with-dirty_key = I'm not frying it. I'm WIPING it.
kitchen-stove-with-cheese = Heat this, and they'd have to evacuate the underworld.
kitchen-stove-with-phone = "Stand the heat" wasn't about the phone. I've seen what a hot phone does.
kitchen-freezer-with-ice_key = I've only just got it out. This freezer is strictly one-way.
kitchen-freezer-with-melted_ice_key = It would only put the weight back on. To the wine cooler!
kitchen-freezer-with-lighter = Defrosting a freezer takes a weekend. I'll just lift things out.
kitchen-cauldron-with-ice_key = It's boiling. I'd get key-flavoured beans. The stove has a gentler setting.
kitchen-cauldron-with-dirty_key = That's a crime against beans.
kitchen-cauldron-with-broom = I stir it and cackle a bit. Oh, I see why they do it.
kitchen-dishes-with-wet_wipes = One wipe against all that? It would be a massacre. It's meant for a key.
kitchen-dishes-with-dirty_key = The tentacle takes one look and hands me a note: "We have standards."
kitchen-bedroom_door-with-ice_key = That's an ordinary lock. Ice keys are for the wine cooler.
kitchen-bedroom_door-with-melted_ice_key = I didn't slave over a lukewarm stove for this door. It's for the wine cooler.
kitchen-bedroom_door-with-rake = No good on locks. Its true calling is litter boxes, poor thing.

bathroom-litter_box-with-broom = That would just share it with the whole room. I need something small, that sifts.
bathroom-litter_box-with-wet_wipes = One wipe can't fix that. The box is for raking; the wipe is for whatever comes out.
bathroom-litter_box-with-lighter = With these fumes? They'd find my shoes in Paraguay.
bathroom-litter_box-with-dirty_key = I understand the urge, but I need it. Clean.
bathroom-litter_box-with-joint =
    { $family ->
        [yes] One stick of incense, against that? It's brave, but it's so young.
       *[no] That's not the kind of pot this is.
    }
bathroom-toilet-with-dirty_key = The eyes look at the key, and the lid slowly closes. A voice suggests a wet wipe.
bathroom-toilet-with-broom = A voice says "occupied".
bathroom-sink-with-ice_key = No warm water, or any other kind. The stove's my best bet.
bathroom-sink-with-wet_wipes = The wipe is the wettest thing this sink has seen in years. But it's for a key.
bathroom-safe-with-rake = It's a very well-defended can, but no. It takes four shapes.
bathroom-safe-with-diary = The code isn't in these pages. It's on the note from the real fridge, outside this window.
bathroom-safe-with-old_note = No coxinha button, sadly. This note is for the wardrobe.
bathroom-safe-with-receipt = Shapes, not digits. For once { $giver } used a second password.
bathroom-safe-with-dirty_key = No keyhole. And those two smells must never meet.
bathroom-mirror-with-wet_wipes = The steam's on the other side. I'll keep the wipe, and my distance.

bedroom-wardrobe-with-rake = I'm not prying an antique. That cable into the closet is how it opens.
bedroom-wardrobe-with-old_note = It doesn't want to read it, it wants it performed. On the plaques in the walk-in closet.
bedroom-wardrobe-with-ice_key = No keyhole. Just three lamps and a cable to the closet.
bedroom-wardrobe-with-lighter = The clothes I'm after would not survive that method.
bedroom-bed-with-broom = I poke under the bed. Something giggles and takes off a sock.
bedroom-bed-with-cheese = The monster moves to the far side of the bed.
bedroom-photo-with-old_note = It's the third drawing, all right. So the last gesture is a blown kiss.
bedroom-rug-with-broom = Enough has been swept under this rug.

closets-skeleton-with-clothes = It would look better on the skeleton. Everything does. No.
closets-skeleton-with-chocolates = They'd go straight through it.
closets-skeleton-with-wine = It would need a mop as well. It's an old joke, but so is the skeleton.
closets-gesture_pinch-with-old_note = The same teardrop shape as the coxinha in drawing number one.
closets-gesture_heart-with-old_note = A tiny heart, like drawing number two.
closets-gesture_kiss-with-old_note = That's { $giver }'s face in drawing number three.

office-computer-with-phone = "Update both devices now?" I have until midnight, not until Thursday.
office-computer-with-broom = I turn it off and on again from a safe distance. Still damned.
office-bookshelf-with-lighter = NOT THE DICTIONARIES! There are no words! Or there wouldn't be!
office-bookshelf-with-diary = No. It's the only book in here with a plot.
