### The party.

scene-ending = The party

ending_reunion = The cobwebs turn into bunting. The sun, hearing there is cake, comes up six hours early. Just out of shot, somebody familiar falls out of a cupboard.
ending_reunion-2 = { $player }! You did it! Surprise!
ending_reunion-3 = { $giver }! You said five minutes.
ending_reunion-4 = I was hiding your presents, and an owl asked if I had a moment for a short survey. It's all a bit dark after that.
ending_reunion-5 = You keep cheese in a safe. In the bathroom.
ending_reunion-6 = It's the only place where nobody notices.
ending_reunion-7 = You took on a haunted house for me, on an empty stomach. I wrote you something. I even remembered where I put it.

ending_presents = And the five offerings? They're real, they're yours, and they're out there in your world. Listen carefully.
ending_presents-2 = First: { $present_phone }. { $hidden_phone }
ending_presents-3 = Second: { $present_wine }. { $hidden_wine }
ending_presents-4 = Third: { $present_clothes }. { $hidden_clothes }
ending_presents-5 = Fourth: { $present_chocolates }. { $hidden_chocolates }
ending_presents-6 = And last: { $present_cheese }. { $hidden_cheese }
ending_presents-7 = It's perfect. All of it. I'm not crying, it's the cheese.
ending_presents-8 =
    { $occasion ->
        [birthday] Happy birthday, { $player }. Make a wish.
        [anniversary] Happy anniversary, { $player }. Here's to keeping our streak.
       *[other] Happy Halloween, { $player }. I don't need a better excuse.
    }
ending_presents-9 = Thank you. Now, in any language you like: can we PLEASE have dinner?
