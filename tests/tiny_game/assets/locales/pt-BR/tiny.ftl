tiny-title = Joguinho
tiny-prize = Pesque dois peixes
tiny-pond = Um lago chamado { $name }.
