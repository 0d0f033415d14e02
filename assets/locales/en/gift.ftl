# Reading, checking and receiving a gift.
gift-too-long = { $key } has { $length } characters, and the limit is { $limit }.
gift-bad-gate-codes = The gate takes one or two codes of { $length } digits each.
gift-bad-safe = The safe takes { $length } symbols from: { $known }.
gift-bad-look = A look is a number from 1 to { $most }.
gift-bad-format = The first format is 1.
gift-too-new = This gift is from a newer PufferPet (format { $format }). Upgrade to open it.
gift-photo-missing = There is no { $file } in the gift's folder.
gift-picture-size = { $file } must be { $width } x { $height } pixels.
gift-prop-outside = { $prop } reaches outside the picture of { $room }.
gift-prop-hidden = { $prop } cannot be clicked in { $room }: something covers it.
gift-packed = Saved the gift as { $file }.
gift-story = Story
gift-original = The original
gift-from = From { $giver }
gift-tagline = For { $player }, from { $giver }. You have until midnight.
