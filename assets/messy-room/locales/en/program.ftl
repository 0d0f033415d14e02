## What the game adds to the program's menu, commands and other windows

collection-room-prize = Earn { $stars ->
        [one] { $stars } room star
       *[other] { $stars } room stars
    }
doctor-rooms = Your levels: { $file }
import-level = { $name }: a level of Messy Room ({ $items ->
        [one] { $items } item
       *[other] { $items } items
    }).
menu-room = Messy &Room...
room-title = Messy Room
