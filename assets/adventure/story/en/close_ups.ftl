### Notes, locks and choices.

close_up-receipt = Delivery receipt
close_up-owl_note = The Owl's note
close_up-diary = { $giver }'s diary
close_up-ric_note = { $giver }'s note
close_up-phone_riddle = One new message
close_up-old_note = Old note
close_up-message = For { $player }
close_up-freezer = Freezer
close_up-padlock = Jantô padlock
close_up-safe = Safe
close_up-stove = Induction stove
close_up-sombra = How do you move a sleeping cat?
close_up-duel_1 = Answer with a rhyme for "streak"!
close_up-duel_2 = Answer with a rhyme for "hoot"!
close_up-duel_3 = Finish him with a rhyme for "all"!

note-receipt =
    JANTÔ - dinner is coming
    1 coxinha, family size
    1 salad (cancelled)
    Customer: { $giver }
    { $gate_clue }
note-owl_note =
    Dear pupil,
    Leaving? Hoo, no. The curse is nailed to this house, and so are you. Homework: bring FIVE OFFERINGS to the office by midnight. Late work costs one soul.
    See diagrams. I drew them myself.
    The Owl
note-diary = { $diary }
note-ric_note =
    { $player },
    The chocolates were melting, so they're at the bottom of the freezer. It keeps making ice KEYS instead of cubes. Take them ALL out and you'll see.
    P.S. No clapping! { $cat } can't stand applause.
    { $giver }
note-phone_riddle =
    UNKNOWN NUMBER

    No way opens for one who can't stand the heat. But go gently: stand too much, and you're a puddle.
note-old_note =
    Wardrobe, in case I forget (I will):
    say it without words, in this order.
note-message = { $message }

option-stove-off = Off
option-stove-low = Low
option-stove-medium = Medium
option-stove-high = High
option-sombra-yell = Yell
option-sombra-pspsps = Go "pspsps"
option-sombra-clap = Clap your hands
option-duel_1-blunder = I would kneel, but have you seen this floor?
option-duel_1-rhyme = Big talk, from a duster with a beak.
option-duel_1-ramble = In my defence, it's been a very busy month.
option-duel_2-ramble = Sorry, can we go back to the bit about the soup?
option-duel_2-blunder = Ping away. I'll leave you on read.
option-duel_2-rhyme = Settings. Notifications. Mute.
option-duel_3-rhyme = Someone who hid five gifts for me. Uninstall.
option-duel_3-ramble = My dentist. Twice a year, like clockwork.
option-duel_3-blunder = Someone who hid five gifts for me. Unsubscribe.

symbol-circle = circle
symbol-triangle = triangle
symbol-square = square
symbol-diamond = diamond

fridge_note = Cheese safe. DO NOT FORGET!

note_fetched = The real fridge? In the real world? I live out there! Wait here, I'll swim over and get the note.
note_fetched-2 = It won't fit back in, so I'll stick it on your real desktop, outside this window. Yes, yours. You, with the mouse.
