### The walk-in closet and its three gestures.

scene-closets = O closet

closets_arrival = Três placas com gestos, ligadas a três lâmpadas. A ordem deve importar. É bem o tipo de coisa que { $giver } arquiva debaixo de tapete.
closets_arrival-2 = E tem um esqueleto no armário. Eu esperava uma fofoca melhor.

closets-drawers = Cômoda
closets-drawers-look = É aqui que mora o bicho que come um pé de cada meia. Deixou uma listrada pra mais tarde.
closets-shelves = Prateleiras
closets-shelves-look = Quatro sapatos, nenhum par, uma caixa que pisca e uma cabeça de óculos escuros que prefere não se identificar.
closets-witch_hat = Chapéu de bruxa
closets-witch_hat-look = Experimentei. Ele pensou um pouco e me selecionou pro Contas a Pagar. Devolvi.
closets-skeleton = Esqueleto
closets-skeleton-look = De chapeuzinho, copo e samba-canção, pronto pra gritar "surpresa". Também acreditou no "tô chegando".
closets-gesture_heart = Coração de dedos
closets-gesture_heart-look = Polegar e indicador cruzados, fazendo um coraçãozinho. Quer dizer "te amo" ou "cadê meu dinheiro".
closets-gesture_kiss = Beijinho
closets-gesture_kiss-look = Um rosto mandando beijo. Já vi esse mesmo bico numa foto, aqui do lado.
closets-gesture_pinch = Dedos juntinhos
closets-gesture_pinch-look = Pontas dos dedos juntas, em forma de gota. Pra um italiano, "o que você quer?". Pra mim, coxinha. O que responde à pergunta.
closets-back = Para o quarto
closets-back-look = De volta pro quarto. Pra sair do armário nunca é tarde.

gesture_pinch_right = Faço uma coxinha com os dedos, e uma lâmpada acende. Ma che bello, meu!
gesture_heart_right = Um coraçãozinho. Duas lâmpadas! Acho que o móvel está a fim de mim.
gesture_wrong = Tudo apagado. Devo ter xingado a mãe do guarda-roupa. Do começo, na ordem do bilhete que fica sob o tapete do quarto.

wardrobe_opens = Muá!
wardrobe_opens-2 = Três lâmpadas. Lá no quarto, um guarda-roupa que não levava uma cantada desde 1952 se abre todo.

gestures_done = O guarda-roupa já abriu. Mais que isso é iludir o coitado.

closets-lamps = Lâmpadas
