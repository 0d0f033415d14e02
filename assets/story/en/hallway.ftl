### The hallway, where the Owl sets the homework.

scene-hallway = The hallway

hallway_arrival = This hallway used to be shorter. And it didn't sigh.
hallway_arrival-2 = There's a note on the wall, pinned with a feather. I know that red ink.

hallway-mirror = Mirror
hallway-mirror-look = There's a ghost in the mirror. We both step left. We both step right. It's very awkward.
hallway-clock = Grandfather clock
hallway-clock-look = It goes tick, tock, tsk. At midnight I belong to a bird, so let's not stand here admiring it.
hallway-owl_note = The Owl's note
hallway-owl_note-look = A note in red ink. Even from here I can tell it's disappointed in me.
hallway-backyard_door = Backyard door
hallway-backyard_door-look = The door to the backyard. It has never locked, and it has never quite shut.
hallway-living_room_door = Living room door
hallway-living_room_door-look = Locked, with ginger hairs round the keyhole. Small muddy paw prints lead off to the backyard.
hallway-broom = Broom
hallway-broom-look = A long broom, good for reaching high places. Some witch has left it double parked.
hallway-back = To the stairs
hallway-back-look = Back to the stairs, the balcony and Grandmother's opinion of me.

owl_note_read = A phone, wine, clothes, chocolates and cheese. Or a brick, a skittle, a ghost, a keyboard and a tent.
owl_note_read-2 = YOU try holding a crayon with a WING!
owl_note_read-3 = Five offerings, to the office, by midnight. Funny. That's exactly what I'd have put on a wish list.

broom_taken = Now I can reach high things. It fits in my pocket, and I've decided not to ask.
living_room_door_locked = Locked, and there's ginger fur on the handle. Something with paws has carried the key off to the backyard.
living_room_door_unlocked = A fire, a can, a cat and a broom, to open one door. I am never complaining about passwords again.
living_room_door_look_open = The living room. I use the word "living" loosely.
