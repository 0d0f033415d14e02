## What the game adds to the program's menu, commands and other windows

collection-room-prize = Earn { $stars } room stars
doctor-rooms = Your levels: { $file }
import-level = { $name }: a level of Messy Room (items: { $items }).
menu-room = Messy &Room...
room-title = Messy Room
