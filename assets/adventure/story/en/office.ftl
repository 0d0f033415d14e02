### The office: the pentagram and the duel.

scene-office = The office

office_arrival = A pentagram, burnt into the floor. There goes the deposit.
office_arrival-2 = Five points, each with a sigil and a riddle. One offering on each. It's a matching exercise. Of course it is.

office-diploma = Diploma
office-diploma-look = "Doctor of Passive Aggression. No, it's fine, you don't have to read the rest."
office-tally_marks = Tally marks
office-tally_marks-look = The last pupil's streak. Twenty-seven days, and then that long stroke down the wall. A dentist's appointment, I heard.
office-flying_dictionary = Flying dictionary
office-flying_dictionary-look = It got as far as F, read "fly", and thought: why not? I dread the day it reaches "plummet".
office-computer = Computer
office-computer-look = "Your soul ran into a problem and needs to restart." It's been on 99% all night.
office-bookshelf = Bookshelf
office-bookshelf-look = Nothing but dictionaries. I peeked at the end of one. The zebra did it.
office-point_phone = Sigil of waves
office-point_phone-look = Curved waves spreading from a dot. Three bars. The best signal in the house.
office-point_wine = Sigil of grapes
office-point_wine-look = A bunch of grapes, with their whole future ahead of them.
office-point_clothes = Sigil of the hanger
office-point_clothes-look = An ancient and terrible symbol. No, wait. It's a coat hanger.
office-point_chocolates = Sigil of the cocoa pod
office-point_chocolates-look = A cocoa pod. The only fruit I eat five a day of.
office-point_cheese = Sigil of the mouse
office-point_cheese-look = A little mouse, with the look of someone who booked a table an hour ago.
office-back = To the living room
office-back-look = Back to the living room, in case I miss the sofa's teeth.

point_phone_riddle = "I ring, but have no finger. I die every night, and you sleep beside me anyway."
point_wine_riddle = "I was trodden on and left in the dark for years, and everyone says it improved me."
point_clothes_riddle = "I have a neck but no head, and a waist but no appetite. I go out whenever you do."
point_chocolates_riddle = "We live in rows, in the dark, wrapped in gold. You always say you'll have just one of us."
point_cheese_riddle = "I am milk that has seen things."
point_phone_accepts = The phone settles on the waves and starts charging. Wireless! Say what you like about the occult.
point_wine_accepts = The grapes recognise the bottle. It's an emotional family reunion.
point_clothes_accepts = On the hanger. That's the first thing I've hung up all year.
point_chocolates_accepts = The cocoa pod takes the chocolates. It has to tug a bit.
point_cheese_accepts = The mouse takes one sniff and faints with joy.
point_phone_hands_back = The sigil hands it back: no signal. It wants something that rings.
point_wine_hands_back = The sigil swirls it, sniffs it and sends it back. It ordered something made of grapes.
point_clothes_hands_back = The sigil tries it on and hands it back. Have you anything with a hem?
point_chocolates_hands_back = The sigil hands it back, sulking. It was promised dessert.
point_cheese_hands_back = The mouse pushes it back with both paws. It's a mouse. Think in stereotypes.
point_filled = That point has its offering, and it's not letting go.
point_wants_a_gift = That is not an offering, it is the contents of a pocket. One of the FIVE, please.

ritual_begins = The fifth offering slides into place. The floor hums. The dictionaries flap. The air smells of thunder, and mainly of cheese.
ritual_begins-2 = This is the part I didn't hear. What happens now?

owl_summoned = WHO DARES... I was in the BATH. All five? On TIME? Nobody does the homework!
owl_summoned-2 = I did. Lift the curse. And what have you done with { $giver }?
owl_summoned-3 = Not so fast. That was the coursework. There remains... the ORAL. Three verses. Answer each with a line that RHYMES with my last word.
owl_summoned-4 = I have raked a litter box tonight. Do your worst.

duel_1_verse = Your verbs are limp! Your vowels creak! Now kneel, and mourn your broken STREAK!
duel_1_blunder = "Streak"... "floor". A fair point about the floor, and no marks. Again!
duel_1_ramble = A busy MONTH? "Week" was RIGHT THERE! Oh, this is delicious. Again!

duel_1_won = Big talk, from a duster with a beak.
duel_1_won-2 = A DUSTER? I have a DOCTORATE! It... rhymes. One mark. Beginner's luck.

duel_2_verse = I'll ping your soup! I'll ping your fruit! You'll never, ever flee my HOOT!
duel_2_ramble = The soup is a METAPHOR, and it does not rhyme with "hoot". Again!
duel_2_blunder = Cruel, modern, and nothing like "hoot". I am wounded, but you are wrong. Again!

duel_2_won = Settings. Notifications. Mute.
duel_2_won-2 = The Owl screams for some time, in complete silence, until he finds the button.
duel_2_won-3 = How did you FIND that? I put it under six menus!

duel_3_verse = You NEED me, dunce! Without my call, who'd ever think of you at ALL?
duel_3_ramble = That is the saddest thing I have ever heard, and it doesn't even rhyme. Again!
duel_3_blunder = Touching! But "unsubscribe" does not rhyme with "all", and it has never once worked. Again!

duel_3_won = Someone who hid five gifts for me.
duel_3_won-2 = Uninstall.
duel_3_won-3 = It rhymes. It's even TRUE. I have to give it... full... marks...

owl_banished = No! Wait! Are you sure? You'll lose all your progress! Would you tell us why you're leaving?
owl_banished-2 = Addio... adeus... rate me... five... staaaars...
owl_banished-3 = The Owl comes apart, one purple feather at a time. For the first time in 665 days, nobody has any notifications.

office-pentagram = Pentagram
