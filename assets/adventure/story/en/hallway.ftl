### The hallway, where the Owl sets the homework.

scene-hallway = The hallway

hallway_arrival = This hallway used to be shorter. And it didn't sigh.
hallway_arrival-2 = There's a note on the wall, pinned with a feather. I know that red ink.

hallway-umbrella_stand = Umbrella stand
hallway-umbrella_stand-look = One umbrella and one thigh bone. People will leave anything behind once the rain stops.
hallway-water_filter = Clay water filter
hallway-water_filter-look = Nobody buys these. You move in, and one day there it is, on a doily. Empty. It's never anyone's turn to fill it.
hallway-flip_flops = Pacing flip-flops
hallway-flip_flops-look = Pacing up and down with nobody in them. Somebody's late mother is waiting up.
hallway-mirror = Mirror
hallway-mirror-look = There's a ghost in the mirror, in curlers, doing her lipstick. She raises an eyebrow. Apparently I'm in her light.
hallway-clock = Grandfather clock
hallway-clock-look = It goes tick, tock, tsk. At midnight I belong to a bird, so let's not stand here admiring it.
hallway-owl_note = The Owl's note
hallway-owl_note-look = A note with a big red cross on it. Even from here I can tell it's disappointed in me.
hallway-backyard_door = Backyard door
hallway-backyard_door-look = The door to the backyard, with a well-used cat flap. It has never locked, and it has never quite shut.
hallway-living_room_door = Living room door
hallway-living_room_door-look = A padlock shaped like a fish, and it's been licked. If the key's a fish too, I suspect whoever uses the cat flap to the backyard.
hallway-broom = Broom
hallway-broom-look = A long broom, good for reaching high places. Some witch has left it double parked.
hallway-back = To the stairs
hallway-back-look = Back to the stairs, the balcony and Grandmother's opinion of me.

owl_note_read = A phone, clothes, wine, chocolates and cheese. Or a brick, a ham, a skittle, a keyboard and a tent.
owl_note_read-2 = YOU try holding a crayon with a WING!
owl_note_read-3 = Five offerings, to the office, by midnight. Funny. That's exactly what I'd have put on a wish list.

broom_taken = Now I can reach high things. It fits in my pocket, and I've decided not to ask.
living_room_door_locked = Locked, and there's ginger fur on the fish padlock. Something with paws has carried the key off to the backyard.
living_room_door_unlocked = A fire, a can, a cat and a broom, to open one door. I am never complaining about passwords again.
living_room_door_look_open = The living room. I use the word "living" loosely.
