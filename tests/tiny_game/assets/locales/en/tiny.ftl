tiny-title = Tiny Game
tiny-prize = Catch two fish
tiny-pond = A pond called { $name }.
