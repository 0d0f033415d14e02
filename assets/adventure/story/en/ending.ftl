### The party.

scene-ending = The party

ending_reunion = The cobwebs turn into bunting. The sun, hearing there is cake, comes up six hours early. Just out of shot, somebody familiar falls out of a cupboard.
ending_reunion-2 = { $player }! You did it! Surprise!
ending_reunion-3 = { $giver }! You said five minutes.
ending_reunion-4 = I was hiding your presents, and an owl asked if I had a moment for a short survey. It's all a bit dark after that.
ending_reunion-5 = You keep cheese in a safe. In the bathroom.
ending_reunion-6 = It's the only place where nobody notices.
ending_reunion-7 = You took on a haunted house for me, on an empty stomach. I wrote you something. I even remembered where I put it.

ending_presents =
    { $edition ->
        [gift] And the five offerings? They're real, they're yours, and they're out there in your world. Listen carefully.
       *[original] And the five offerings? Those were your presents. The Owl only borrowed them, so I've wrapped them again.
    }
ending_presents-2 =
    { $edition ->
        [gift] First: { $present_phone }. { $hidden_phone }
       *[original] First: { $present_phone }. { $cat } kept it warm for you.
    }
ending_presents-3 =
    { $edition ->
        [gift] Second: { $present_wine }. { $hidden_wine }
       *[original] Second: { $present_wine }. Chilled, and you know how well.
    }
ending_presents-4 =
    { $edition ->
        [gift] Third: { $present_clothes }. { $hidden_clothes }
       *[original] Third: { $present_clothes }. Yes, the pockets are real.
    }
ending_presents-5 =
    { $edition ->
        [gift] Fourth: { $present_chocolates }. { $hidden_chocolates }
       *[original] Fourth: { $present_chocolates }. I counted them. I won't say anything.
    }
ending_presents-6 =
    { $edition ->
        [gift] And last: { $present_cheese }. { $hidden_cheese }
       *[original] And last: { $present_cheese }. We'll open a window first.
    }
ending_presents-7 = It's perfect. All of it. I'm not crying, it's the cheese.
ending_presents-8 =
    { $occasion ->
        [birthday] Happy birthday, { $player }. Make a wish.
        [anniversary] Happy anniversary, { $player }. Here's to keeping our streak.
       *[other] Happy Halloween, { $player }. I don't need a better excuse.
    }
ending_presents-9 = Thank you. Now, in any language you like: can we PLEASE have dinner?
