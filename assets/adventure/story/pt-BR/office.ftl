### The office: the pentagram and the duel.

scene-office = O escritório

office_arrival = Um pentagrama queimado no taco. Lá se foi a caução.
office_arrival-2 = Cinco pontas, cada uma com um símbolo e uma charada. Uma oferenda em cada. É um "ligue as colunas". Claro que é.

office-diploma = Diploma
office-diploma-look = "Doutorado em Indireta. Não precisa ler o resto, não. Tem gente que leria."
office-tally_marks = Risquinhos na parede
office-tally_marks-look = A sequência do último aluno. Vinte e sete dias, e aí aquele risco comprido parede abaixo. Dizem que emendou o feriado.
office-flying_dictionary = Dicionário voador
office-flying_dictionary-look = Leu "adejar" logo no começo e resolveu tentar. Tenho medo de quando chegar em "despencar".
office-computer = Computador
office-computer-look = "Sua alma encontrou um problema e precisa ser reiniciada." Está em 99% a noite toda.
office-bookshelf = Estante
office-bookshelf-look = Só dicionário. Espiei o final de um. O culpado é o zumbi.
office-point_phone = Símbolo das ondas
office-point_phone-look = Ondas saindo de um pontinho. Três barras. É o único lugar da casa onde pega.
office-point_wine = Símbolo das uvas
office-point_wine-look = Um cacho de uvas com a vida toda pela frente. Tomara que não acabem no arroz de Natal.
office-point_clothes = Símbolo do cabide
office-point_clothes-look = Um signo ancestral e terrível. Não, pera. É um cabide.
office-point_chocolates = Símbolo do cacau
office-point_chocolates-look = Um cacau. A prova de que chocolate é fruta.
office-point_cheese = Símbolo do rato
office-point_cheese-look = Um ratinho, com cara de quem fez o pedido há uma hora.
office-back = Para a sala
office-back-look = De volta pra sala, caso eu sinta saudade dos dentes do sofá.

point_phone_riddle = "O que é, o que é? Toca e não tem mão, morre todo dia, e você ainda dorme do lado."
point_wine_riddle = "O que é, o que é? Foi pisado, largado anos no escuro, e todo mundo diz que só melhorou."
point_clothes_riddle = "O que é, o que é? Tem cintura e não faz dieta, tem etiqueta e não tem modos, e só sai de casa se você sair."
point_chocolates_riddle = "O que é, o que é? Mora numa barra e não é da Tijuca, e você jura que vai pegar só um quadradinho."
point_cheese_riddle = "O que é, o que é? Um leite que já viu coisas."
point_phone_accepts = O celular deita nas ondas e começa a carregar. Sem fio! Falem o que quiserem do ocultismo.
point_wine_accepts = As uvas reconhecem a garrafa. Reencontro de família, digno de programa de domingo.
point_clothes_accepts = No cabide. É a primeira roupa que eu penduro este ano.
point_chocolates_accepts = O cacau fica com os chocolates. Teve que puxar um pouco.
point_cheese_accepts = O rato dá uma fungada e desmaia de alegria.
point_phone_hands_back = O símbolo devolve: fora da área de cobertura. Ele quer algo que toque.
point_wine_hands_back = O símbolo gira, cheira e manda voltar. Ele pediu algo feito de uva.
point_clothes_hands_back = O símbolo prova e devolve. Não teria algo de vestir, mais rodadinho?
point_chocolates_hands_back = O símbolo devolve, emburrado. Prometeram sobremesa para ele.
point_cheese_hands_back = O rato empurra de volta com as duas patas. É um rato. Pode ir no estereótipo.
point_filled = Essa ponta já tem oferenda, e não faz troca.
point_wants_a_gift = Isso não é oferenda, é fundo de bolso. Uma das CINCO, por gentileza.

ritual_begins = A quinta oferenda se encaixa. O chão vibra. Os dicionários batem asas. O ar cheira a tempestade e, principalmente, a queijo.
ritual_begins-2 = Essa é a parte que eu não ouvi. E agora?

owl_summoned = QUEM OUSA... Eu estava no BANHO. As cinco? No PRAZO? Ninguém faz o dever de casa!
owl_summoned-2 = Eu fiz. Tira a maldição. E o que você fez com { $giver }?
owl_summoned-3 = Calma lá. Isso era o trabalho. Falta a prova ORAL, em forma de repente. Três versos. Responda a cada um RIMANDO com a minha última palavra.
owl_summoned-4 = Hoje eu garimpei uma caixa de areia. Pode vir.

duel_1_verse = Faltou estudo, faltou decência! Ajoelhe e chore a sua SEQUÊNCIA!
duel_1_blunder = "Sequência"... "chão". Sobre o chão você tem razão, mas é zero. De novo!
duel_1_ramble = Um IMPREVISTO? "Emergência" estava QUICANDO na sua frente! Ai, que delícia. De novo!

duel_1_won = Um espanador de gravata. Haja paciência.
duel_1_won-2 = ESPANADOR? Eu tenho DOUTORADO! Mas... rimou. Um ponto. Sorte de iniciante.

duel_2_verse = Eu apito na sopa, eu apito em tudo! Não há quem escape da hora do ESTUDO!
duel_2_ramble = A sopa é uma METÁFORA, e não rima com "estudo". De novo!
duel_2_blunder = Cruel, moderno, e não rima com "estudo". Doeu, mas está errado. De novo!

duel_2_won = Ajustes. Notificações. Mudo.
duel_2_won-2 = A Coruja berra por um bom tempo, em absoluto silêncio, até alguém avisar que ela está no mudo.
duel_2_won-3 = Como você ACHOU isso? Eu escondi debaixo de seis menus!

duel_3_verse = Sem mim, seu telefone só vive calado! Por quem o seu nome seria LEMBRADO?
duel_3_ramble = É a coisa mais triste que eu já ouvi, e nem rima. De novo!
duel_3_blunder = Comovente! Mas "inscrição" não rima com "lembrado", e esse botão nunca funcionou. De novo!

duel_3_won = Por quem me escondeu cinco presentes.
duel_3_won-2 = Desinstalado.
duel_3_won-3 = Rimou. E ainda é VERDADE. Eu vou ter que dar... nota... dez...

owl_banished = Não! Espere! Tem certeza? Você vai perder o seu progresso! Vou estar transferindo para o setor de cancelamento!
owl_banished-2 = Addio... goodbye... me avalie... com cinco... estreeeelas...
owl_banished-3 = A Coruja se desfaz, pena por pena. Que pena. Pela primeira vez em 665 dias, ninguém tem notificação nenhuma.

office-pentagram = Pentagrama
