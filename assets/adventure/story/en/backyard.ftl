### The backyard: light, a stray cat and the living room key.

scene-backyard = The backyard

backyard_arrival = Nothing but moonlight and shapes. One of the shapes is breathing, and I think it has had fish.
backyard_arrival-2 = All I can be sure of is the barbecue grill and a bottle of hand sanitizer. I need a proper fire before I touch anything else.

backyard-window = Laundry window
backyard-window-look = Somebody stood there and watched me light that grill, and didn't once offer to help.
backyard-cupboard = Wall cupboard
backyard-cupboard-look = Two red eyes. They glance down at the cabinets underneath, as if to say: try next door.
backyard-hose = Hose
backyard-hose-look = Argh, a snake! Oh, it's only the hose. Oh. It's only MOSTLY the hose.
backyard-washing_machine = Washing machine
backyard-washing_machine-look = It shudders, howls and walks about at night. So the curse hasn't affected it.
backyard-sheet = Haunted sheet
backyard-sheet-look = A ghost, pegged out to dry. It says "boo", but you can tell it's been through a lot of spin.
backyard-sanitizer = Hand sanitizer
backyard-sanitizer-look = Alcohol gel, up above the washing machine. That's either a drop on the label or a flame, and both are accurate.
backyard-cabinets = Cabinets
backyard-cabinets-look = The outdoor cabinets, for paint, pet food and things that might come in handy one day.
backyard-grill = Barbecue grill
backyard-grill-look = A brick grill full of charcoal. With some fuel and a flame it would light up the whole yard.
backyard-cat_house = Cat house
backyard-cat_house-look = A penthouse, for a cat. A key is glinting inside, about one broom's length above my reach.
backyard-table = Table
backyard-table-look = The best table in the house, and a good long way from that shelf. Ideal for a diner with whiskers.
backyard-cat = Ginger stray
backyard-cat-look = A scruffy ginger stray, built like a bouncer. It looks as if it could be bribed with food.
backyard-fallen_key = Fallen key
backyard-fallen_key-look = The living room key, shaped like a fishbone, on the floor. My favourite height.
backyard-diary = Diary
backyard-diary-look = { $giver }'s diary, hidden by a flowerpot. { $giver } knows one hiding place.
backyard-back = To the hallway
backyard-back-look = Back indoors, where the horrors have a roof.

sanitizer_taken = Seventy per cent alcohol. In this country that's not hygiene, it's how uncles start a barbecue.
grill_cold = The charcoal's damp. It needs something flammable poured on it, and then a flame.
grill_needs_fuel = The damp charcoal just looks at me. It needs a squirt of something with alcohol in it first.
grill_soaked = Glop, glop, glop. The cleanest charcoal in Brazil. Now for a flame.
grill_needs_flame = Soaked and ready. This is a job for my lighter.

grill_catches = WHOOMP. Please do not try this in any house that is not imaginary.
grill_catches-2 = Light! And I've still got most of my eyebrows.
grill_catches-3 = Cabinets, a table, a diary... and a key, glinting in that cat house on the high shelf. Next to a great deal of cat.

grill_burning = A perfect fire, and three sausages that have been on that skewer since Carnival. This is the real curse.
grill_lit_already = It's lit. It doesn't get any litter.
grill_look_lit = My fire. Any minute now an uncle will appear and tell me I've done it wrong.

cat_food_found = A can of cat food! And the ring's snapped off. This is a job for something small and steel, like a garden tool.
cat_food_found-2 = To combine two things that you carry, click one, then the other.

cabinets_empty = Nothing left but a cobweb and a mouse, who has just watched me take the cat's side.
cat_house_guarded = The key's in there, but it's too high, and there's a cat on the door. First the cat, then the height.
cat_house_too_high = The cat's gone, but my arms haven't grown. This is what brooms in hallways are for.
cat_house_empty = Nothing in there now but fur and eleven of my hair ties. So that's where they go.
cat_house_swept_already = I've had the key. Any more sweeping and I'm the cat's cleaner.
broom_meets_cat = The cat hits the broom six times before I've seen it move. Force is out. I'll try catering.
key_knocked_down = A poke, a twist, and down it comes! There, on the ground. All those years of knocking mangoes off trees.
living_room_key_taken = The living room key. Warm, hairy and mine.
table_laid = A table for one. If I served something smelly here, a certain guard might take its dinner break.
table_in_use = This table is taken. I don't expect a tip.
table_closed_can = The cat looks at the shut can, at its lack of thumbs, and at me. Right. I have to pry it open first.

cat_lured = Tonight we have a salmon-adjacent jelly, served in its own can.
cat_lured-2 = The cat abandons its post without a moment's shame. The cat house is unguarded, but no lower.

cat_on_guard = That hiss means "not on the list". Its stomach adds that the list is negotiable, for anything canned from those cabinets.
cat_eating = It's eating with its whole face. I've never been so jealous of a cat.
cat_wants_a_table = It won't eat from my hand like some kind of dog. It is staring pointedly at the table.
cat_closed_can = It knows that can, and it knows it's shut. I need something with steel teeth to pry the lid.
diary_found = { $giver }'s diary. It would be very wrong to read it. Oh no, it's fallen open, and I've fallen looking.

diary_read = Oh, { $giver }. Never change. Change a bit.
diary_read-2 = So the code to the safe is on the fridge in the REAL world. And how am I supposed to get there?
