### The living room, where a cat sleeps on the phone.

scene-living_room = A sala

living_room_arrival = Todas as cadeiras da casa numa pilha só, bem na frente do armário e do escritório. Poltergeist não guarda nada que tira.
living_room_arrival-2 = E tem um bilhete de { $giver }. Melhor eu ler.

living_room-window = Janela
living_room-window-look = Lua cheia, e um morcego batendo asa sem sair do lugar. Já tive um emprego assim.
living_room-lamp = Abajur
living_room-lamp-look = Mandaram o fantasminha seguir a luz, e ninguém especificou qual.
living_room-popcorn = Pipoca
living_room-popcorn-look = Pipoca de graça! Com uma trilha que vai direto pra boca do sofá. Boa tentativa, sofá.
living_room-television = Televisão
living_room-television-look = Um rosto no chuvisco está tentando dizer algo. "Tem... alguém... assistindo?"
living_room-sofa = Sofá
living_room-sofa-look = Tem uma boca entre as almofadas. Isso explica o controle, as moedas e um primo.
living_room-office_door = Porta do escritório
living_room-office_door-look = O escritório. Cinco trancas, em forma de celular, garrafa, vestido, chocolate e queijo. Sutil.
living_room-kitchen_door = Para a cozinha
living_room-kitchen_door-look = Um arco! Sem porta, sem tranca, sem chave. Nunca mais falo mal de conceito aberto.
living_room-cabinet = Armário
living_room-cabinet-look = O armário da louça de visita. Ou seja, de { $cat }.
living_room-phone = Celular
living_room-phone-look = Um celular novo, já com capinha de pelo de gato.
living_room-sombra = { $cat }
living_room-sombra-look = Sete quilos de treva dormindo num celular. Não acorda com trovão, mas já fugiu de uma festa na primeira palma do parabéns.
living_room-chairs = Cadeiras
living_room-chairs-look = Uma pilha de cadeiras tapando o armário e o escritório. Uns cinco minutos de serviço, e não tem jeitinho.
living_room-ric_note = Bilhete de { $giver }
living_room-ric_note-look = Um bilhete de { $giver }, colado com fita e com firma reconhecida em coraçãozinho.
living_room-back = Para o corredor
living_room-back-look = De volta pro corredor. Dá pra ouvir ele suspirando daqui.

ric_note_read = Chocolates debaixo das chaves de gelo, e nada de aplaudir { $cat }. Pro padrão de { $giver }, um bilhete bem normal.

chairs_tidied = { $player } arruma a sala. Somando todas, as cadeiras têm um número ímpar de pernas. Lá se vão cinco minutos do relógio.
chairs_tidied-2 = Uma hora pra salvar a alma, e eu arrumando a casa dos outros. Pelo menos liberou o armário.

chairs_tidy_already = Já arrumei. Não vou fazer a dança das cadeiras com fantasma.
chairs_look_tidy = Olha que capricho. Cinco minutos da minha alma imortal, muito bem gastos.
cabinet_blocked = Ele está roncando, e não abre com essa cadeirada na frente. Vou ter que arrumar.

cabinet_opens = Um celular! A primeira oferenda da lista!
cabinet_opens-2 = Bom, a quina de um celular. O resto está debaixo de { $cat }.

cabinet_stays_open = Está aberto. A louça de visita foi empurrada até a beiradinha, peça por peça.
sombra_asleep = Não dá pra levantar { $cat }: a gente puxa e só vai esticando. O caso pede o barulho certo.

sombra_yelled_at = { $cat }! DESCE! JÁ! VOU CONTAR ATÉ TRÊS!
sombra_yelled_at-2 = Uma orelha gira, anota o recado e volta. Grito não é novidade. Já uma salva de palmas...

sombra_pspsps = Pspspsps. Cadê a coisa mais fofa da casa? Pspsps.
sombra_pspsps-2 = { $cat } ronrona e se esparrama sobre o resto do celular. É preciso algo mais estalado, com as duas mãos.

sombra_flees = Bravo! Bravo! Que soneca! Mais um! Mais um!
sombra_flees-2 = { $cat }, que não sabe lidar com a fama, deixa o armário na velocidade da treva. O celular está livre.

phone_found = Celular novo! Quentinho, e não explodiu nenhuma vez. Olha, chegou mensagem.
phone_riddle_read = Número oculto, com foto de coruja. Calor, mas em fogo baixo: ou é golpe, ou é receita. Nos dois casos, pra cozinha.
office_door_blocked = Não alcanço nem a maçaneta. Primeiro tenho que arrumar essas cadeiras.
office_door_sealed = Cinco trancas e nenhum buraco de chave. Só abre quando eu estiver com tudo: celular, vinho, roupa, chocolates e queijo.
office_door_wants_all = Não aceito trabalho parcelado. Junte as cinco e SÓ ENTÃO tente a porta.

office_door_opens = Uma a uma, as cinco trancas se acendem. A última sente o cheiro do queijo e abre bem depressa.
office_door_opens-2 = Pronto, passarinha. Vim pedir revisão de prova.

office_door_look_open = O escritório está aberto, brilhando desse jeito em plena bandeira vermelha.
