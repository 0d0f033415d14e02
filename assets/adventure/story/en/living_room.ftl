### The living room, where a cat sleeps on the phone.

scene-living_room = The living room

living_room_arrival = Every chair in the house, in one heap, right in front of the cabinet and the office. Poltergeists never put anything back.
living_room_arrival-2 = And there's a note from { $giver }. I'd better read that.

living_room-window = Window
living_room-window-look = A full moon, and a bat flapping flat out and getting nowhere. I had a job like that.
living_room-lamp = Floor lamp
living_room-lamp-look = That little ghost was told to go towards the light, and nobody said which.
living_room-popcorn = Popcorn
living_room-popcorn-look = Free popcorn! With a trail leading straight to the sofa's mouth. Nice try, sofa.
living_room-television = Television
living_room-television-look = A face in the static is mouthing something. "Are... you... still... watching?"
living_room-sofa = Sofa
living_room-sofa-look = It has a mouth between the cushions. That explains the remote, the coins and a cousin.
living_room-office_door = Office door
living_room-office_door-look = The office. Five locks, shaped like a phone, a bottle, a dress, a chocolate bar and a cheese. Subtle.
living_room-kitchen_door = To the kitchen
living_room-kitchen_door-look = An archway! No door, no lock, no key. I could kiss the architect.
living_room-cabinet = Cabinet
living_room-cabinet-look = The cabinet for the good china, which means it belongs to { $cat }.
living_room-phone = Phone
living_room-phone-look = A new phone, under a fine protective layer of cat hair.
living_room-sombra = { $cat }
living_room-sombra-look = Seven kilos of darkness, asleep on a phone. Sleeps through thunder, but once fled a birthday party at the first round of applause.
living_room-chairs = Chairs
living_room-chairs-look = A heap of chairs, blocking the cabinet and the office. About five minutes' work, and no way round it.
living_room-ric_note = { $giver }'s note
living_room-ric_note-look = A note from { $giver }, taped to the wall and signed with a heart. It's quicker than remembering a name.
living_room-back = To the hallway
living_room-back-look = Back to the hallway. I can hear it sighing from here.

ric_note_read = Chocolates under the ice keys, and no applause for the cat. By { $giver }'s standards, a very normal note.

chairs_tidied = { $player } tidies up. Between them, the chairs turn out to have an odd number of legs. It takes five minutes off the clock.
chairs_tidied-2 = One hour to save my soul, and I'm doing somebody else's housework. At least I can get at the cabinet.

chairs_tidy_already = They're tidy. I'm not doing it again for fun.
chairs_look_tidy = Look at that. Five minutes of my immortal soul, and worth every one.
cabinet_blocked = It's snoring, and I can't get it open with all these chairs in the way. I'll have to tidy them.

cabinet_opens = A phone! The first offering on the list!
cabinet_opens-2 = Well, the corner of a phone. The rest is under { $cat }.

cabinet_stays_open = It's open. The good china has been pushed to the very edge, one piece at a time.
sombra_asleep = I can't lift { $cat }; nobody can, { $cat } just gets longer. This calls for the right noise.

sombra_yelled_at = { $cat }! OFF! GET DOWN! THIS INSTANT!
sombra_yelled_at-2 = One ear turns, takes a message, and turns back. Shouting is nothing new. Now, an ovation...

sombra_pspsps = Pspspsps. Who's a lovely lump? Pspsps.
sombra_pspsps-2 = { $cat } purrs and spreads out over the rest of the phone. Something sharper is needed, with both hands.

sombra_flees = Bravo! Bravo! What a nap! Encore!
sombra_flees-2 = { $cat }, who cannot bear the pressures of fame, leaves the cabinet at the speed of dark. The phone is free.

phone_found = A new phone! Toasty warm, and it hasn't exploded once. Oh, it's got a message.
phone_riddle_read = Unknown number, with a photo of an owl. So: heat, but gently. And there's one room they tell you to get out of if you can't stand it. To the kitchen.
office_door_blocked = I can't even reach the handle. These chairs will have to be tidied first.
office_door_sealed = Five locks and no keyholes. It won't open until I'm carrying the lot: phone, wine, clothes, chocolates and cheese.
office_door_wants_all = No marks for handing it in piecemeal. Carry all five, THEN try the door.

office_door_opens = One by one the five locks light up. The last one sniffs the cheese, and opens rather quickly.
office_door_opens-2 = Right, bird. Office hours.

office_door_look_open = The office is open, and glowing in a way that can't be good for the electricity bill.
