### The kitchen: ice keys, the wine and the chocolates.

scene-kitchen = The kitchen

kitchen_arrival = The kitchen! At last, a room I understand.
kitchen_arrival-2 = The wine cooler has a lock made of ice, the freezer is jingling, and the washing-up just waved.

kitchen-cupboard = Cupboard
kitchen-cupboard-look = Something lives in there, among the plastic tubs. So that's who has all the lids.
kitchen-calendar = Calendar
kitchen-calendar-look = The 31st. Underneath it, the 31st. A whole year of the day before payday.
kitchen-cake = Carrot cake
kitchen-cake-look = Carrot cake with chocolate icing! My hand goes straight through. It's the ghost of a cake. This house is CRUEL.
kitchen-dishes = Tower of dishes
kitchen-dishes-look = { $giver } said they were "soaking". They have soaked long enough to develop a tentacle.
kitchen-cauldron = Cauldron
kitchen-cauldron-look = Black beans, sausage, a bay leaf and a small departing soul. Either black magic or a proper feijoada.
kitchen-bathroom_door = Bathroom door
kitchen-bathroom_door-look = The bathroom. It isn't locked. It has other defences.
kitchen-bedroom_door = Bedroom door
kitchen-bedroom_door-look = A heart-shaped padlock. How sweet. It smells of cat litter, which tells me more about its key than I wanted to know.
kitchen-freezer = Freezer
kitchen-freezer-look = Home of the ice cream tub that turns out to be beans. The note below is just a shopping list: this is the wrong world's fridge.
kitchen-stove = Induction stove
kitchen-stove-look = Off, Low, Medium and High. Or, in practice: Off, Thaw, Ruin and Sun.
kitchen-wine_cooler = Wine cooler
kitchen-wine_cooler-look = One lovely bottle, behind an icy lock with a slim keyhole. An icy lock would want an icy key.
kitchen-wine = Wine
kitchen-wine-look = It's at the perfect temperature, which makes one of us.
kitchen-chocolates = Chocolates
kitchen-chocolates-look = Chocolates, perfectly preserved, like a delicious mammoth.
kitchen-ice_key = Ice key
kitchen-ice_key-look = A key, made of ice. Whatever this freezer has been through, it has stopped believing in cubes.
kitchen-back = To the living room
kitchen-back-look = Back to the living room. Leaving a kitchen hungry goes against all I stand for.

freezer_opens = Five keys made of ice, in a pile. Nobody stacks that many keys unless there's something underneath.
freezer_opens-2 = The note on the door is only a shopping list: "eye of newt, bin bags". For anything important, this is the wrong world's fridge.

ice_key_first = An ice key. Cold, cold, cold! Four more, and I'll see what's underneath.
ice_key_another = Another, just the same. I can smell cocoa down there, and I am never wrong about cocoa. Keep digging.
ice_key_last = That's all five. And at the bottom... is that CHOCOLATE?
ice_key_grown = The freezer has grown me a new one, with a small disappointed crackle. Low heat, this time.
chocolates_found = The chocolates! Frozen hard, which is the only reason they'll live to see the ritual.
stove_off = Off. The setting on which I do my best cooking.
stove_low = Low. Barely warm, like a seat someone's just left. That would only take the edge off a piece of ice.
stove_medium = Medium. Hot enough to fry an egg. Ice wouldn't last a second.
stove_high = High. I can hear it. I think I'm getting a tan.
ice_key_stove_off = The key lies on the cold stove, perfectly comfortable. Nothing will melt unless I turn it on. Only just.

ice_key_lost_on_medium = Smaller... smaller... perfect! Smaller. Puddle.
ice_key_lost_on_medium-2 = Medium is too much; ice wants a gentler heat. Luckily the freezer's still jingling. It grows these things.

ice_key_lost_on_high = Tsss. The key is now weather.
ice_key_lost_on_high-2 = Fine. Keys go on the LOWEST setting. At least the freezer's still jingling: it grows more when I run out.

ice_key_one_is_enough = One melted key is all that lock needs. The others can keep their figures.
ice_key_melted = Gently... gently... there! The same key, one size smaller. It's the best thing I've ever cooked.
melted_key_lost = It was perfect, and I cooked it again. Still, the freezer's jingling: it keeps growing more. A fresh key, on Low, and ONCE.
melted_key_small_enough = It's small enough. Any more and I'll be unlocking the cooler with a drink of water.
cooler_locked = The lock is solid ice, and a metal key would only stick to it. It wants one of its own kind, fresh from the freezer.
cooler_try_the_small_key = Still locked. But the slightly melted key looks just the size. I should use it on the lock.
ice_key_too_big = It's the right shape, but too big to go in. If only it would melt a little. Just a little.
cooler_opens = It fits! The key and the lock melt into each other. I've seen worse romances. Now, that bottle.
cooler_stays_open = The cooler's open for good. Its lock is on the floor, spreading.
wine_found = The wine! And no corkscrew. That bird has thought of everything.
bedroom_door_locked = Padlocked, and the padlock smells of cat litter. The litter box lives in the bathroom. I have a terrible feeling about the key.
dirty_key_too_gross = I am not putting THAT in a door that people touch. It gets cleaned first.
bedroom_door_unlocked = It opens, with a faint scent of lavender and shame.
bedroom_door_look_open = The bedroom's open. I must tell { $giver } to boil the key.
