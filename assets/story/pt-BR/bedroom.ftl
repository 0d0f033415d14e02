### The bedroom, with the wardrobe and the old note.

scene-bedroom = O quarto

bedroom_arrival = A cama está arrumada. Agora eu tenho CERTEZA de que algo sobrenatural passou por aqui.
bedroom_arrival-2 = Um guarda-roupa trancado, com três lâmpadas, e uma ponta de papel saindo de baixo do tapete.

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
rug_only_dust = Agora só tem bolinha de poeira. Uma delas rosnou.
wardrobe_locked = Não tem fechadura, só um painel com três lâmpadas apagadas. O fio vai pro closet, então os botões devem estar lá.
wardrobe_stays_open = Escancarado. Procurei um reino mágico no fundo. É compensado.
clothes_found = É aquela que eu parei pra olhar uma vez, faz meses, por dois segundos. { $giver } esquece tudo, e lembrou disso.
