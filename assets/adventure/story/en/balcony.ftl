### The balcony, with five pots and a rake.

scene-balcony = The balcony

balcony_arrival = Five pots and a tiny rake. If I were a spare key, I'd be wherever someone has been digging.

balcony-ghost_dog = Ghost dog
balcony-ghost_dog-look = Somebody said "play dead", and he is a very, very good boy.
balcony-lantern = Lantern
balcony-lantern-look = A handy portable light, rusted to the floor. Somebody wants me to do things the hard way.
balcony-gnome = Garden gnome
balcony-gnome-look = Red eyes, no expression, standing next to the watering can. He knows what happened to the basil.
balcony-moon = Moon
balcony-moon-look = Full, enormous and a bit too close. It looks like a cheese. Everything does. I haven't had dinner.
balcony-hammock = Hammock
balcony-hammock-look = Swinging, with nobody in it. Even the dead are having a better evening than me.
balcony-pot_1 = Fern
balcony-pot_1-look = A fern. Ferns outlived the dinosaurs, and this one may yet outlive { $giver }'s watering.
balcony-pot_2 = Cactus
balcony-pot_2-look = A cactus with very clear boundaries. I respect that.
balcony-pot_3 = Fly trap
balcony-pot_3-look = It snaps whenever I look at it. We both skipped dinner.
balcony-pot_4 = Snake plant
balcony-pot_4-look = A snake plant, to ward off evil. One job. Its soil has been freshly turned.
balcony-pot_5 = Dead basil
balcony-pot_5-look = The basil. I can't blame the curse; it died in the car on the way home.
balcony-rake = Miniature rake
balcony-rake-look = A doll-sized rake with real steel teeth. It has the look of something I'll need twice.
balcony-back = To the stairs
balcony-back-look = Back to the stairs. The other way down is quicker, but only works once.

pot_1_dug = Soil, roots, and a slip of paper: "Not this one. Love, { $giver }."
pot_2_dug = Ow. No key. Ow. Why did I check twice?
pot_3_dug = It bit me! Then it spat me out, which is somehow worse. No key.
pot_4_dug = Loose soil, a startled worm, and... the hallway key! Sorry, worm. As you were.
pot_5_dug = There is no key. A very small voice whispers "pesssto", and is at peace.
pot_searched_already = I've dug there already. Any more and it counts as gardening.
rake_taken = A miniature rake! Tough enough to pry open a can, fine enough to sift sand. I feel miniaturely invincible.
