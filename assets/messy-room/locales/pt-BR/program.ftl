## What the game adds to the program's menu, commands and other windows

collection-room-prize = Ganhe { $stars } estrelas
doctor-rooms = Suas fases: { $file }
import-level = { $name }: uma fase (itens: { $items }).
menu-room = Mess&y Room...
room-title = Messy Room
