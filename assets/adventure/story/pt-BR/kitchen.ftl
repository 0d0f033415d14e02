### The kitchen: ice keys, the wine and the chocolates.

scene-kitchen = A cozinha

kitchen_arrival = A cozinha! Enfim um cômodo que me entende.
kitchen_arrival-2 = A adega tem uma fechadura de gelo, o congelador está tilintando e a louça acabou de me dar tchau.

kitchen-cupboard = Armário
kitchen-cupboard-look = Tem alguma coisa morando no meio dos potes. Então é com ela que estão as tampas.
kitchen-calendar = Folhinha
kitchen-calendar-look = Dia 31. Na folha de baixo, dia 31. Um ano inteiro de fim de mês.
kitchen-cake = Bolo de cenoura
kitchen-cake-look = Bolo de cenoura com cobertura! Minha mão passa direto. É a alma de um bolo. Até a casa me deu bolo.
kitchen-dishes = Torre de louça
kitchen-dishes-look = { $giver } disse que estava "de molho". Ficou de molho até criar tentáculo.
kitchen-cauldron = Caldeirão
kitchen-cauldron-look = Feijão preto, paio, louro e uma alminha subindo. Ou é bruxaria, ou é sábado.
kitchen-bathroom_door = Porta do banheiro
kitchen-bathroom_door-look = O banheiro. Não está trancado. Ele tem outras defesas.
kitchen-bedroom_door = Porta do quarto
kitchen-bedroom_door-look = Um cadeado de coração. Que fofo. Tem cheiro de areia de gato, o que diz mais sobre a chave do que eu queria saber.
kitchen-freezer = Congelador
kitchen-freezer-look = O lar do maior terror nacional: o pote de sorvete com feijão. O bilhete embaixo é só lista de compras: esta é a geladeira do mundo errado.
kitchen-stove = Fogão de indução
kitchen-stove-look = Desligado, Baixo, Médio e Alto. Na prática: Curitiba, Morninho, Rio e Cuiabá.
kitchen-wine_cooler = Adega
kitchen-wine_cooler-look = Uma bela garrafa, atrás de uma fechadura de gelo bem estreita. Fechadura de gelo pede chave de gelo.
kitchen-wine = Vinho
kitchen-wine-look = Descansado e na temperatura ideal. Pelo menos um de nós.
kitchen-chocolates = Chocolates
kitchen-chocolates-look = Chocolates em perfeito estado de conservação, como um mamute recheado.
kitchen-ice_key = Chave de gelo
kitchen-ice_key-look = Uma chave de gelo. Não sei o que esse congelador viveu, mas ele não acredita mais em cubos.
kitchen-back = Para a sala
kitchen-back-look = De volta pra sala. Sair de uma cozinha com fome vai contra os meus princípios.

freezer_opens = Cinco chaves de gelo, empilhadas. Ninguém empilha tanta chave se não tiver alguma coisa embaixo.
freezer_opens-2 = O bilhete na porta é só lista de compras: "olho de sapo, saco de lixo". Pra coisa importante, esta é a geladeira do mundo errado.

ice_key_first = Uma chave de gelo. Ai, ai, gelada! Mais quatro e eu vejo o que tem embaixo.
ice_key_another = Outra, igualzinha. Tem cheiro de cacau lá embaixo, e com cacau eu nunca me engano. Continua cavando.
ice_key_last = Foram as cinco. E lá no fundo... aquilo é CHOCOLATE?
ice_key_grown = O congelador fez uma nova, com um estalinho de decepção. Desta vez, no Baixo.
chocolates_found = Os chocolates! Duros feito pedra, e só por isso vão chegar vivos ao ritual.
stove_off = Desligado. É nessa potência que eu cozinho melhor.
stove_low = Baixo. Morninho, feito banco de ônibus que acabou de vagar. Só daria uma afinada num pedaço de gelo.
stove_medium = Médio. Dá pra fritar ovo. Gelo não dura um segundo.
stove_high = Alto. Dá pra OUVIR o calor. Acho que estou pegando marquinha.
ice_key_stove_off = A chave deita no fogão frio, na maior paz. Sem ligar, nada derrete. E é pra ligar só um tiquinho.

ice_key_lost_on_medium = Menor... menor... perfeita! Menor. Poça.
ice_key_lost_on_medium-2 = Médio é demais; gelo pede menos calor. Sorte que o congelador continua tilintando. Lá dentro isso dá que nem chuchu.

ice_key_lost_on_high = Tsss. A chave agora é uma frente úmida.
ice_key_lost_on_high-2 = Tá bom. Chave é na potência MAIS BAIXA. Pelo menos o congelador continua tilintando: quando acaba, nasce outra.

ice_key_one_is_enough = Aquela fechadura só precisa de uma chave derretida. As outras são lindas do jeito que são.
ice_key_melted = Devagar... devagar... pronto! A mesma chave, um número menor. É o melhor prato que eu já fiz.
melted_key_lost = Estava no ponto, e eu fui requentar. Ainda bem que o congelador tilinta: sempre nasce mais. Chave nova, no Baixo, e UMA vez só.
melted_key_small_enough = Já está do tamanho certo. Mais um pouco e eu vou destrancar a adega com um gole d'água.
cooler_locked = A fechadura é gelo puro, e chave de metal só ia grudar. Ela quer alguém da mesma espécie, direto do congelador.
cooler_try_the_small_key = Continua trancada. Mas a chave meio derretida parece do tamanho exato. É só usar na fechadura.
ice_key_too_big = O formato é esse, mas ela é grande demais pra entrar. Se derretesse um pouco... Só um pouco.
cooler_opens = Serviu! Chave e fechadura se derretem uma pela outra. Já vi novela pior. Agora, a garrafa.
cooler_stays_open = A adega abriu de vez. A fechadura está no chão, se espalhando.
wine_found = O vinho! E nenhum saca-rolhas. Aquela ave pensou em tudo.
bedroom_door_locked = No cadeado, e o cadeado cheira a areia de gato. A caixa de areia fica no banheiro. Estou com um péssimo palpite sobre essa chave.
dirty_key_too_gross = Eu não vou enfiar ISSO numa porta em que as pessoas encostam. Primeiro limpa.
bedroom_door_unlocked = Abriu, com um leve aroma de lavanda e trauma.
bedroom_door_look_open = O quarto está aberto. Tenho que avisar { $giver } pra ferver a chave.
