### What is carried, and what combines.

item-lighter = Lighter
item-lighter-look = My lighter. Well, somebody's lighter. That's how lighters work.
item-lighter-useless = I could set fire to it, but then I'd have the same problem, on fire.

item-joint =
    { $family ->
        [yes] Stick of incense
       *[no] Joint
    }
item-joint-look =
    { $family ->
        [yes] A stick of incense, "Inner Peace" scent. It glitters a bit. All it needs is a light.
       *[no] Half a joint, saved for an emergency. It glitters a bit. All it needs is a light.
    }
item-joint-useless =
    { $family ->
        [yes] That doesn't need inner peace. I do.
       *[no] That doesn't need to relax. I do.
    }

item-receipt = Receipt
item-receipt-look = A Jantô receipt, translucent with grease. It has the same logo as the padlock.
item-receipt-useless = I don't think I can get a refund on that.

item-hallway_key = Hallway key
item-hallway_key-look = A heavy key for the heavy door on the stairs. It was starting to put down roots.
item-hallway_key-useless = This is for the heavy door on the stairs. It's a one-door sort of key.

item-rake = Miniature rake
item-rake-look = Small, but solid steel. Those teeth could pry open a can or sift a tray of sand.
item-rake-useless = I give it a little rake. It looks a little raked.

item-broom = Broom
item-broom-look = Two metres of reach. No flight mode; I checked, and I'm glad nobody saw.
item-broom-useless = I am cursed. I am not also going to do the sweeping.

item-sanitizer = Hand sanitizer
item-sanitizer-look = Seventy per cent alcohol. "Highly flammable. Keep away from barbecues." What an oddly specific suggestion.
item-sanitizer-useless = It kills 99.9% of germs and 0% of curses. It would burn nicely, though.

item-cat_food = Can of cat food
item-cat_food-look = Salmon Supreme. The ring has snapped off, so I need something with steel teeth to pry it open.
item-cat_food-useless = While it's shut, it's just a paperweight with a fish on it.

item-open_cat_food = Open cat food
item-open_cat_food-look = Brown, wobbly and powerful. It should be served on a table, soon, before I get any hungrier.
item-open_cat_food-useless = Only one creature here wants this, and it expects to be served at the table.

item-living_room_key = Living room key
item-living_room_key-look = The living room key. It's shaped like a fish, which explains the tooth marks.
item-living_room_key-useless = No, this one's for the living room door, back in the hallway.

item-diary = { $giver }'s diary
item-diary-look = I'd know that handwriting anywhere. Reading it is another matter.
item-diary-useless = It's private. Only I get to snoop in it.

item-ice_key = Ice key
item-ice_key-look = A key made of ice, on the chunky side. A little gentle warmth would slim it down.
item-ice_key-useless = Now it's slightly wet, and I can't feel my thumb.

item-melted_ice_key = Slightly melted key
item-melted_ice_key-look = One size smaller, just right for an icy lock. It's running down my sleeve.
item-melted_ice_key-useless = Drip, drip. This should go in the wine cooler's lock while it's still a key.

item-dirty_key = Dirty key
item-dirty_key-look = There is a key somewhere inside this. It needs a good wipe, and I need a new hand.
item-dirty_key-useless = No. The number of things this has touched must stay as low as possible.

item-wet_wipes = Wet wipes
item-wet_wipes-look = One left, lavender scented. I'm saving it for something truly unspeakable.
item-wet_wipes-useless = That's only ordinarily dirty. The last wipe is destined for worse.

item-bedroom_key = Bedroom key
item-bedroom_key-look = The bedroom key. It gleams. It smells of lavender. But I know, and it knows.
item-bedroom_key-useless = After all we've been through, this key is going in the bedroom door.

item-old_note = Old note
item-old_note-look = Three drawings, in order: a teardrop-shaped snack, a tiny heart, and { $giver } in that photo.
item-old_note-useless = It's not for using, it's for acting out. Closet drama, with three plaques.

item-phone = Phone
item-phone-look = Brand new, cat-warmed, and not one language app on it. There's a single message.
item-phone-useless = I'm not risking it. I've already lost one phone tonight.

item-wine = Wine
item-wine-look = "Notes of cherry, oak and distant screaming." A good year.
item-wine-useless = It's an offering, and I'm not offering it to that.

item-clothes = Clothes
item-clothes-look = My size, my colour, and POCKETS. Somebody has been listening.
item-clothes-useless = It wouldn't suit that. It suits me.

item-chocolates = Chocolates
item-chocolates-look = Twelve squares. The ritual probably doesn't need twelve. Eleven squares.
item-chocolates-useless = I wouldn't share these with the living.

item-cheese = Cheese
item-cheese-look = It smells like a haunted sock and I have never wanted anything more.
item-cheese-useless = That has done nothing to deserve this cheese, in either sense.

nothing_combines = I hold them together and wait. No chemistry. They'll stay friends.

can_opened = Teeth under the rim, a bit of leverage, and... gardening!
can_opened-2 = Oh, that's ripe. Now to serve it somewhere well away from that shelf.

key_wiped = Don't look, don't breathe, don't look, don't breathe...
key_wiped-2 = The last wet wipe gives everything it has. It was two days from its use-by date.
key_wiped-3 = It's shaped like a heart, like the padlock. The bedroom key! We will never speak of this.

egg_smoke =
    { $family ->
        [yes] Cursed, lost and no dinner. If ever there was a moment for Inner Peace...
       *[no] Cursed, lost and no dinner. I did say it was for an emergency.
    }
egg_smoke-2 =
    { $family ->
        [yes] The incense catches. { $player } takes a deep, calm breath. Then another. Then sits down cross-legged.
       *[no] { $player } takes a drag. Then a second, to check the first. Then a third, to break the tie.
    }
egg_smoke-3 =
    { $family ->
        [yes] Ommm. You know, this house isn't haunted. It's just holding a lot of tension in its roof.
       *[no] Ohh. The house is breathing. Good for you, house. In... and out...
    }
egg_smoke-4 =
    { $family ->
        [yes] And ghosts are only laundry that has learned to let go.
       *[no] Wait. Ghosts wear sheets. So every bed... is a ghost... on its day off.
    }
egg_smoke-5 = I had to do something by midnight. Buy a towel? Something about a towel.

egg_owl = OWL! It is OWL! And what is that smell? Is that... did you burn ALL of it?
egg_owl-2 =
    { $family ->
        [yes] That was the Enchanted Incense of Serenity! One is rolled every thousand years!
       *[no] That was the Enchanted Herb of Serenity! It flowers once in a thousand years!
    }
egg_owl-3 =
    { $family ->
        [yes] Had you shared one sniff, I would have unclenched for the first time since 1340. I'd have lifted the curse. I'd have taken up pottery.
       *[no] Had you shared one puff, I would have unclenched for the first time since 1340. I'd have lifted the curse. I'd have bought bongos.
    }
egg_owl-4 =
    { $pronouns ->
        [she] But did madam offer? NO! So the curse STANDS, and you can do the puzzles like everybody else!
        [he] But did sir offer? NO! So the curse STANDS, and you can do the puzzles like everybody else!
       *[they] But did our scholar offer? NO! So the curse STANDS, and you can do the puzzles like everybody else!
    }
egg_owl-5 = Your head goes all the way round, and you still only see the negative.
egg_owl-6 = I... MIDNIGHT!
egg_owl-7 = Bye, towel. Worth it.
