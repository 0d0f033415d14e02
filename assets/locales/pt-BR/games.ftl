## What the games share

output-is-input = Salvar como { $file } apagaria { $input }, que está em uso aqui. Escolha outro nome.
output-twice = { $first } e { $second } são o mesmo arquivo, e um substituiria o outro. Escolha dois nomes.
output-not-a-file = { $file } é uma pasta ou um dispositivo. Dê o nome de um arquivo.
file-missing = { $file } não existe.
value-range = "{ $key }" dá { $value }, mas deve ficar entre { $least } e { $most }.
value-unknown = "{ $name }" não existe aqui. Escolha entre: { $known }.
game-continue = Continuar
game-help = Como jogar
game-settings = Opções
game-close = Fechar
game-version = PufferPet { $version }
game-got-it = Entendi
game-mute = Silenciar a música (M)
game-unmute = Tocar a música (M)
game-pause = Pausar (Esc)
game-paused = Pausa
