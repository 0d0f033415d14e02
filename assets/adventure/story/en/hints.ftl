### The pet's hints: a nudge, a pointer and the answer.

hint-gate-nudge = That padlock has a delivery app's logo. Deliveries come with paperwork, don't they?
hint-gate-pointer = Have a look in the blue mailbox, and read what you find.
hint-gate-nudge_again = The receipt and the padlock have the same logo. I don't think that's fashion.
hint-gate-pointer_again = Read the receipt again, right to the bottom. It tells you how to get four digits.
hint-gate-answer = Click the gate and set the padlock to { $gate_codes }. I'd do it myself, but: no thumbs.

hint-pots-nudge = People hide spare keys in flowerpots. I'd use a small plastic castle, but that's me.
hint-pots-pointer = On the balcony, off the stairs, one pot has freshly turned soil.
hint-pots-answer = Dig in the snake plant on the balcony, the fourth pot.

hint-hallway_door-nudge = You have a key! I've heard they go well with doors.
hint-hallway_door-pointer = It's a heavy key, and there's a heavy door on the stairs.
hint-hallway_door-answer = Go to the stairs and click the hallway door.

hint-sanitizer-nudge = The way on is through the backyard, and it's darker than the deep sea out there. What burns?
hint-sanitizer-pointer = There's a bottle of something flammable in the backyard, off the hallway.
hint-sanitizer-answer = In the backyard, take the hand sanitizer from above the washing machine.

hint-fuel-nudge = That gel is mostly alcohol. It's wasted on hands.
hint-fuel-pointer = The charcoal in the backyard is too damp to catch without some help.
hint-fuel-answer = Use the hand sanitizer on the barbecue grill.

hint-fire-nudge = Fire isn't my field, but I believe something has to start it.
hint-fire-pointer = The grill is soaked, and you've had a flame in your pocket all night.
hint-fire-answer = Use the lighter on the grill. I'll be over here, being moist.

hint-cat_food-nudge = That cat looks hungry. I'd like you to fix that before it notices me.
hint-cat_food-pointer = Somebody must keep cat food in that backyard, behind some doors.
hint-cat_food-answer = Open the cabinets in the backyard.

hint-rake-nudge = That can needs prying, and you walked right past a tool with teeth.
hint-rake-pointer = Think back to the flowerpots. What do very small gardeners use?
hint-rake-answer = Go to the balcony, off the stairs, and take the miniature rake.

hint-can-nudge = Something you're carrying would make a decent can opener.
hint-can-pointer = The rake's teeth would fit under that lid. Two things you carry can be combined.
hint-can-answer = Click the rake, then the can.

hint-lure-nudge = Dinner's ready. It's nobody I know, I checked. Where shall we seat the guest?
hint-lure-pointer = Put the food down somewhere in the backyard, well away from the shelf.
hint-lure-answer = Use the open cat food on the backyard table.

hint-broom-nudge = The cat house is too high. Have you tried floating? No? Then you need something long.
hint-broom-pointer = Something with a long handle is leaning about in the hallway.
hint-broom-answer = Take the broom from the hallway.

hint-cat_house-nudge = The guard's at dinner, and the key's still up there.
hint-cat_house-pointer = You can't reach the cat house, but you're carrying something that can.
hint-cat_house-answer = Use the broom on the cat house in the backyard.

hint-fallen_key-nudge = Things that fall tend to end up lower down. I'm told it's a land thing.
hint-fallen_key-pointer = The key you knocked down is still lying in the backyard.
hint-fallen_key-answer = Click the key on the ground, below the cat house.

hint-living_room_door-nudge = You worked hard for that key. Show it a door.
hint-living_room_door-pointer = One door in the hallway is still locked.
hint-living_room_door-answer = Go to the hallway and click the living room door.

hint-chairs-nudge = The living room's a mess. I say this as someone whose room is also a toilet.
hint-chairs-pointer = The chairs are blocking the cabinet. It costs five minutes, but it has to be done.
hint-chairs-answer = Click the chairs in the living room to tidy them.

hint-cabinet-nudge = Is it me, or is some of the living room furniture snoring?
hint-cabinet-pointer = You can get at what was behind the chairs now.
hint-cabinet-answer = Open the cabinet in the living room.

hint-sombra-nudge = { $cat } needs a fright, and words won't do it.
hint-sombra-pointer = { $giver }'s note in the living room says what { $cat } can't stand.
hint-sombra-answer = Click { $cat } and clap your hands. I'd join in, but it comes out as a slap.

hint-phone-nudge = The cat's gone. What was the cat for, again?
hint-phone-pointer = There's an offering in the living room cabinet, still warm.
hint-phone-answer = Take the phone from the cabinet.

hint-freezer-nudge = The wine in the kitchen has an icy lock. Where would its key feel at home?
hint-freezer-pointer = Try the coldest place in the kitchen. I won't come in. I have cousins in there.
hint-freezer-answer = Open the freezer, at the top of the fridge.

hint-cooler-nudge = That key's just the right size now, and it's dripping on me. Thank you, but hurry.
hint-cooler-pointer = A slim icy key, a slim icy lock, one kitchen.
hint-cooler-answer = Use the slightly melted key on the wine cooler.

hint-ice_key-nudge = An icy lock needs an icy key, and you haven't got one on you.
hint-ice_key-pointer = There's always another key in the freezer. It grows them.
hint-ice_key-answer = Open the freezer and take an ice key.

hint-melt-nudge = The ice key is too big for the wine cooler. What did the phone say about heat?
hint-melt-pointer = The stove could melt it a little. A LITTLE. Speaking as seafood, lower is better.
hint-melt-answer = Click the stove and set it to Low, then use an ice key on the stove.

hint-wine-nudge = You opened the cooler and left empty-handed. Such restraint.
hint-wine-pointer = An offering is standing in the wine cooler, in the kitchen.
hint-wine-answer = Click the bottle of wine to take it.

hint-empty_freezer-nudge = { $giver }'s note in the living room says where the chocolates went.
hint-empty_freezer-pointer = They're at the bottom of the freezer, under the ice keys.
hint-empty_freezer-answer = Open the freezer and keep taking keys until all five are out.

hint-chocolates-nudge = You dug all the way to the bottom of the freezer. Remember why?
hint-chocolates-pointer = There's something sweet in the freezer, and for once it isn't beans.
hint-chocolates-answer = Open the freezer and take the chocolates.

hint-litter-nudge = The bedroom key has been buried. By a cat. I'm so sorry.
hint-litter-pointer = The litter box in the bathroom needs sifting, and you have a tool with teeth.
hint-litter-answer = Use the miniature rake on the litter box.

hint-wipes-nudge = That key needs cleaning, and the tap's dry. Don't look at me. I need my water.
hint-wipes-pointer = Cleaning things usually live under the sink.
hint-wipes-answer = Open the cabinet under the bathroom sink.

hint-wipe_key-nudge = You have a very dirty thing and a very clean thing. Introduce them.
hint-wipe_key-pointer = Combine the key with what you found under the sink.
hint-wipe_key-answer = Click the dirty key, then the wet wipes.

hint-bedroom_door-nudge = What a clean key! I'd still rather you didn't pet me.
hint-bedroom_door-pointer = There's a locked door in the kitchen.
hint-bedroom_door-answer = Go to the kitchen and click the bedroom door.

hint-gestures-nudge = The wardrobe wants three gestures, in order. { $giver } will have written them down in the bedroom.
hint-gestures-pointer = Look under the bedroom rug, then follow the cable into the walk-in closet.
hint-gestures-nudge_again = Each drawing on the old note looks like one of the plaques in the walk-in closet.
hint-gestures-pointer_again = The first drawing is a teardrop-shaped snack. Which plaque makes that shape with a hand?
hint-gestures-answer = In the walk-in closet, click the pinched fingers, then the finger heart, then the blown kiss.

hint-second_gesture-nudge = One lamp lit! What was the second drawing on the note from under the rug?
hint-second_gesture-pointer = It's small, and it's romantic. Like me.
hint-second_gesture-answer = Click the finger heart, then the blown kiss.

hint-third_gesture-nudge = Two lamps! The last drawing is the photo in the bedroom.
hint-third_gesture-pointer = What is { $giver } doing in that photo? It's my resting face.
hint-third_gesture-answer = Click the blown kiss.

hint-clothes-nudge = All that flirting opened something.
hint-clothes-pointer = The wardrobe in the bedroom is open now.
hint-clothes-answer = Take the clothes from the wardrobe.

hint-safe-nudge = The cheese is in the bathroom safe, and { $giver } writes everything down. Seen a diary anywhere?
hint-safe-pointer = The diary is in the backyard, by a flowerpot. Read it, and leave the rest to me.
hint-safe-nudge_again = The safe's code is on the real fridge. Not in this house. Not even in this game.
hint-safe-pointer_again = Look outside this window, in your own world, for the fridge note. Press its four shapes on the bathroom safe.
hint-safe-answer = Click the safe in the bathroom and press: { $safe }.

hint-cheese-nudge = The safe's open. I can tell from here, and I haven't really got a nose.
hint-cheese-pointer = You left an offering in the bathroom.
hint-cheese-answer = Take the cheese from the safe.

hint-office-nudge = That's all five! I could burst. I won't, but I could.
hint-office-pointer = A door in the living room has five locks, and you have five answers.
hint-office-answer = Go to the living room and click the office door.

hint-point_phone-nudge = Each point of the pentagram in the office wants one offering. Start with the one that rings.
hint-point_phone-pointer = Which sigil looks like a good signal?
hint-point_phone-answer = Use the phone on the sigil of waves.

hint-point_wine-nudge = The wine would like to go back to its roots.
hint-point_wine-pointer = One sigil shows what wine was before it got trodden on.
hint-point_wine-answer = Use the wine on the sigil of grapes.

hint-point_clothes-nudge = Where do clothes go? No, not the chair.
hint-point_clothes-pointer = One sigil has a hook and two shoulders.
hint-point_clothes-answer = Use the clothes on the sigil of the hanger.

hint-point_chocolates-nudge = You'll have to let go of the chocolates. I know. I know.
hint-point_chocolates-pointer = Chocolate starts life in a pod.
hint-point_chocolates-answer = Use the chocolates on the sigil of the cocoa pod.

hint-point_cheese-nudge = Please put the cheese down. My eyes don't close.
hint-point_cheese-pointer = One sigil has whiskers and a well-known weakness.
hint-point_cheese-answer = Use the cheese on the sigil of the mouse.

hint-duel_1-nudge = Being right doesn't count. Only the last word does.
hint-duel_1-pointer = He ended on "streak". What has he got on the front of his face?
hint-duel_1-answer = Pick the line that ends in "beak".

hint-duel_2-nudge = He's ruffled! Match his last word again.
hint-duel_2-pointer = He ended on "hoot". What do you do to a noisy app?
hint-duel_2-answer = Pick the line that ends in "Mute".

hint-duel_3-nudge = One more! Two lines start alike, so mind how they end.
hint-duel_3-pointer = He ended on "all". How do you get rid of an app for good?
hint-duel_3-answer = Pick the line that ends in "Uninstall".
