### The title, the speakers, and the defaults that a giver can replace.

title = Halloween Anniversary

speaker-player = { $player }
speaker-owl = The Owl
speaker-giver = { $giver }

value-gate_clue =
    Phone: (00) 90000-{ $gate_codes }

    Small print: your delivery code is the last four digits of your phone.
value-diary =
    Dear { $player },
    I keep slipping between our world and this Halloween one, and now I'm stuck. And starving. There is cheese in the bathroom safe, but I forgot the code! I did write it down: it's on the fridge. The REAL fridge, in the real world.
    I miss you even more than lunch.
    { $giver }
value-message =
    { $occasion ->
        [birthday] Happy birthday, { $player }!
        [anniversary] Happy anniversary, { $player }!
       *[other] Happy Halloween, { $player }!
    }

    I forget codes, keys and why I came into the kitchen. I have never once forgotten how lucky I am. Every day with you is the only streak I care about.

    All my love,
    { $giver }
value-present_phone = a new phone, with no owls in it
value-present_wine = a bottle of the good wine
value-present_clothes = the outfit you kept not looking at
value-present_chocolates = a whole box of chocolates
value-present_cheese = a cheese of great character
value-hidden_phone = It's in the living room cabinet, under { $cat }.
value-hidden_wine = It's in the kitchen, keeping cool.
value-hidden_clothes = It's in the wardrobe, at the very back.
value-hidden_chocolates = It's in the freezer, behind the peas.
value-hidden_cheese = Open the fridge and follow your nose.
