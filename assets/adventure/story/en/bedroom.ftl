### The bedroom, with the wardrobe and the old note.

scene-bedroom = The bedroom

bedroom_arrival = The bed's made. Now I KNOW something unnatural has been here.
bedroom_arrival-2 = A locked wardrobe with three lamps on it, and a corner of paper sticking out from under the rug.

bedroom-window = Window
bedroom-window-look = The moon again. It's been in every window, on every side of the house. I think it's following me.
bedroom-fan = Ceiling fan
bedroom-fan-look = All the thrill of flying, with none of the flapping. That bat is going places. The same four.
bedroom-bedside_table = Bedside table
bedroom-bedside_table-look = A lamp, and a glass of teeth. { $giver } has a full set, so I have questions. The teeth look ready to answer.
bedroom-bed = Bed
bedroom-bed-look = There's a monster under the bed, and it's wearing my socks. I've been looking for those since June.
bedroom-photo = Photo
bedroom-photo-look = The two of us, with { $giver } blowing a kiss at the camera. Forty takes, and that face in every one.
bedroom-rug = Rug
bedroom-rug-look = There's a corner of paper poking out. { $giver } calls this "filing".
bedroom-wardrobe = Wardrobe
bedroom-wardrobe-look = Huge, old and locked. A cable runs from its three lamps into the walk-in closet.
bedroom-clothes = Clothes
bedroom-clothes-look = A brand new outfit. The moths are standing back out of respect.
bedroom-closets = Walk-in closet
bedroom-closets-look = The walk-in closet. The wardrobe's cable disappears in there.
bedroom-back = To the kitchen
bedroom-back-look = Back to the kitchen. A bedroom next to the fridge: I've always admired this floor plan.

old_note_found = An old note, with three drawings: a coxinha, that teardrop-shaped snack; a tiny heart; and the photo of { $giver } blowing a kiss.
rug_only_dust = Only a dust bunny now. It growled.
wardrobe_locked = An electric padlock with no keyhole, and three lamps. It takes its orders by cable, from the walk-in closet.
wardrobe_stays_open = Wide open. I checked the back for a magic kingdom. It's chipboard.
clothes_found = It's the one I stopped to look at, once, months ago, for about two seconds. { $giver } forgets everything, and remembered that.
