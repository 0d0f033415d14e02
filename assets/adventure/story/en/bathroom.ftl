### The bathroom: the litter box and the safe.

scene-bathroom = The bathroom

bathroom_arrival = Oh, wow. That isn't one smell. That's a choir.
bathroom_arrival-2 = A litter box in the shower, and a safe. Naturally. Where else would you keep a safe?

bathroom-shower = Electric shower
bathroom-shower-look = Bare wires, sparks and a metal tap. At last, something in this house that's perfectly normal.
bathroom-curtain = Shower curtain
bathroom-curtain-look = Someone in a shower cap is lurking behind it. No knife. Just waiting for the water to come back on.
bathroom-duck = Rubber duck
bathroom-duck-look = It lives directly above the litter box. It was a white duck once.
bathroom-mirror = Steamed mirror
bathroom-mirror-look = Aww, somebody's drawn a smiley in the steam. From the inside.
bathroom-toilet = Toilet
bathroom-toilet-look = There are eyes under the lid. That's fine. I can wait until I'm dead.
bathroom-litter_box = Litter box
bathroom-litter_box-look = { $cat }'s life's work. Something metal is glinting in it. It needs sifting with some sort of tiny rake.
bathroom-sink_cabinet = Sink cabinet
bathroom-sink_cabinet-look = The cabinet under the sink, where cleaning things go to be forgotten.
bathroom-sink = Sink
bathroom-sink-look = A sink so dry that the spider in it has put up shelves.
bathroom-safe = Safe
bathroom-safe-look = A small safe with four shapes for buttons. It's built to keep things in, and it's failing with the smell.
bathroom-cheese = Cheese
bathroom-cheese-look = There it sits, shimmering slightly, like a road in summer.
bathroom-back = To the kitchen
bathroom-back-look = The way to the kitchen, and to oxygen.

litter_not_by_hand = Something's buried in there, but not with my hands. The Owl can have my soul. I need a thing with teeth, to sift it.

dirty_key_found = It's just a zen garden. A little zen garden. Those are the rocks.
dirty_key_found-2 = And that's a key. I'm going to have to clean it before it goes near any door.

litter_done = I've had all the treasure I want out of there.
wipes_found = Wet wipes! One left, and it's still wet. The first miracle of the night.
sink_cabinet_empty = Just a pipe and a cobweb. The cobweb is doing more of the plumbing.
sink_dry = The tap coughs, groans and produces a moth. No water.
sink_no_water_for_key = No water! Not a drop! So that's why people keep wet wipes under the sink.

safe_smells = Several things in this room stink, but this one stinks EXPENSIVELY. There's cheese in here. I'd swear to it in court.
safe_smells-2 = Four shapes, in some order. { $giver } can't remember a code for a minute, so every code has a note, and every note gets a mention in the diary.

safe_wrong_code = Wrong. The safe lets out a small, smug whiff. Guessing won't do: the diary from the backyard says where the code is kept.

safe_opens = It's open! With help from another dimension, which I gather has a desktop.
safe_opens-2 = The smell steps out, stretches, and goes to have a look round the house.

safe_stays_open = It's open, and nothing on earth could get the smell back in.
cheese_found = The cheese! My eyes are watering, and only partly from emotion.
