## What the game adds to the program's menu, commands and other windows

collection-room-prize = Ganhe { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
doctor-rooms = Suas fases: { $file }
import-level = { $name }: uma fase ({ $items ->
        [0] { $items } itens
        [one] { $items } item
       *[other] { $items } itens
    }).
menu-room = Mess&y Room...
room-title = Messy Room
