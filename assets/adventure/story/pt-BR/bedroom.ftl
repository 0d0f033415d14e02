### The bedroom, with the wardrobe and the old note.

scene-bedroom = O quarto

bedroom_arrival = A cama está arrumada. Agora eu tenho CERTEZA de que algo sobrenatural passou por aqui.
bedroom_arrival-2 = Um guarda-roupa trancado, com três lâmpadas, e uma ponta de papel saindo de baixo do tapete.

bedroom-window = Janela
bedroom-window-look = A lua de novo. Ela está em todas as janelas, de todos os lados da casa. Essa gosta de aparecer.
bedroom-fan = Ventilador de teto
bedroom-fan-look = Toda a emoção de voar, sem bater uma asa. Esse morcego vai longe. Em círculos, mas vai.
bedroom-bedside_table = Mesa de cabeceira
bedroom-bedside_table-look = Um abajur e uma dentadura no copo. { $giver } tem todos os dentes, então eu tenho perguntas. E ela, cara de quem responde.
bedroom-bed = Cama
bedroom-bed-look = O bicho-papão está debaixo da cama, usando as MINHAS meias. Procuro essas meias desde junho.
bedroom-photo = Foto
bedroom-photo-look = A gente, com { $giver } mandando beijo pra câmera. Quarenta tentativas, e esse bico em todas.
bedroom-rug = Tapete
bedroom-rug-look = Tem uma ponta de papel aparecendo. { $giver } chama isso de "arquivo".
bedroom-wardrobe = Guarda-roupa
bedroom-wardrobe-look = Enorme, antigo e trancado. Das três lâmpadas sai um fio que entra no closet.
bedroom-clothes = Roupa
bedroom-clothes-look = Roupa novinha. As traças mantêm distância, por respeito.
bedroom-closets = Closet
bedroom-closets-look = O closet. O fio do guarda-roupa some lá dentro.
bedroom-back = Para a cozinha
bedroom-back-look = De volta pra cozinha. Quarto do lado da geladeira: Niemeyer nunca teve essa ousadia.

old_note_found = Um bilhete antigo com três desenhos: uma coxinha, em forma de gota; um coraçãozinho; e a foto de { $giver } mandando beijo.
rug_only_dust = Agora só tem um coelhinho de poeira. Ele rosnou.
wardrobe_locked = Um cadeado elétrico, sem buraco de chave, e três lâmpadas. Ele só recebe ordens por fio, lá do closet.
wardrobe_stays_open = Escancarado. Procurei um reino mágico no fundo. É compensado.
clothes_found = É aquela que eu parei pra olhar uma vez, faz meses, por dois segundos. { $giver } esquece tudo, e lembrou disso.
