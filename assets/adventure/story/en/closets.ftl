### The walk-in closet and its three gestures.

scene-closets = The walk-in closet

closets_arrival = Three plaques with gestures on them, wired to three lamps. The order must matter. It's just the sort of thing { $giver } files under rugs.
closets_arrival-2 = Also, there's a skeleton in the closet. I'd expected something juicier.

closets-drawers = Chest of drawers
closets-drawers-look = The thing that eats one sock from every pair. It has left a striped one out for later.
closets-shelves = Shelves
closets-shelves-look = Four shoes, no pairs, a box that blinks, and a head in dark glasses that would rather not be recognised.
closets-witch_hat = Witch's hat
closets-witch_hat-look = I try it on. It has a think, and sorts me into Accounts Payable. I put it back.
closets-skeleton = Skeleton
closets-skeleton-look = Party hat, drink, lucky shorts, all ready to shout "surprise". Somebody should have told it the party moved.
closets-gesture_heart = Finger heart
closets-gesture_heart-look = Thumb and finger crossed, making a tiny heart. It means either "I love you" or "you owe me money".
closets-gesture_kiss = Blown kiss
closets-gesture_kiss-look = A face blowing a kiss. I've seen that exact pout in a photo, one room away.
closets-gesture_pinch = Pinched fingers
closets-gesture_pinch-look = Fingertips pinched into a teardrop. To an Italian, "what do you want?" To me, a coxinha. Which answers the question.
closets-back = To the bedroom
closets-back-look = Back to the bedroom. Walk-in closets are also walk-out closets, thankfully.

gesture_pinch_right = I pinch my fingers into a coxinha, and one lamp lights up. Ma che bello!
gesture_heart_right = One tiny heart. Two lamps! I think the furniture likes me.
gesture_wrong = Every lamp is dark. I've said something rude in Wardrobe. From the start, then, in the order of the note from under the bedroom rug.

wardrobe_opens = Mwah!
wardrobe_opens-2 = Three lamps. Back in the bedroom, a wardrobe that has not been flirted with since 1952 swings wide open.

gestures_done = The wardrobe's already open. Any more and I'd be leading it on.

closets-lamps = Lamps
