### Wrong attempts that have a reply of their own.

combine-lighter-receipt = Queimar a nota não cancela a compra. Já me informei.
combine-lighter-sanitizer = Na minha MÃO? A ideia é boa, mas vamos fazer o fogo na churrasqueira.
combine-lighter-broom = Uma tocha até que ia bem, mas falta a multidão. E eu preciso do cabo comprido.
combine-lighter-cat_food = Aí eu fico com uma lata fechada e quente. É pra forçar a tampa, não pra cozinhar.
combine-lighter-open_cat_food = Nada de flambar. O cliente pediu frio, e na mesa.
combine-lighter-diary = Também não está TÃO mal escrito.
combine-lighter-ice_key = A chama ia comer os dentes primeiro. Preciso de calor fraco e por igual, tipo fogão no Baixo.
combine-lighter-melted_ice_key = Já derreteu o bastante. O próximo tamanho é "golinho".
combine-lighter-dirty_key = O único jeito de piorar isso é servir quente. Precisa é de um lenço.
combine-lighter-old_note = Queimar depois de ler é pra quem decora. Eu peguei a memória de { $giver }.
combine-lighter-cheese = Fondue... Não. Força. Primeiro as oferendas.
combine-lighter-chocolates = Foi por derreter que eles foram parar no congelador.
combine-lighter-wet_wipes = São umedecidos. É metade do nome.
combine-joint-receipt =
    { $family ->
        [yes] Agora o incenso tem cheiro de coxinha. Melhorou, mas ainda falta acender.
       *[no] Já está bolado, e essa seda é noventa por cento óleo. Só falta acender.
    }
combine-joint-sanitizer =
    { $family ->
        [yes] É pra elevar o espírito, não o telhado.
       *[no] Eu queria ficar nas nuvens, mas não por explosão.
    }
combine-rake-broom = Um rastelo de cabo longo! Inventei o rastelo. Não, a vassoura sozinha já alcança.
combine-rake-open_cat_food = Já abriu. Não precisa afofar, precisa de mesa.
combine-rake-dirty_key = O rastelo já fez a parte dele e está olhando pro nada. Isso pede algo úmido.
combine-rake-ice_key = Raspando, vira raspadinha. Tem que derreter, bem de leve.
combine-rake-wine = Como abridor de lata ele é ótimo, mas saca-rolhas já é desvio de função.
combine-rake-wet_wipes = O rastelo merece, mas só tem um lenço, e chave tem atendimento preferencial.
combine-broom-cat_food = Dei uma vassourada. Agora é uma lata amassada. Preciso de algo pequeno, com dentes de aço.
combine-broom-dirty_key = Aí eu fico com uma chave suja e uma vassoura suja. Algo úmido e descartável, por favor.
combine-receipt-dirty_key = Isso só ia untar. Tem que ser lenço umedecido de verdade.
combine-ice_key-dirty_key = Eu me recuso a inventar esse sabor de picolé.
combine-ice_key-wine = Gelo no vinho tinto? Minha alma está em risco, mas nem tanto.
combine-ice_key-melted_ice_key = Antes e depois. A fininha vai na adega.
combine-dirty_key-wine = Prefiro perder a alma a enxaguar AQUILO com ISTO. É caso pra lenço umedecido, daqueles de debaixo da pia.
combine-dirty_key-phone = A garantia do celular é bem clara sobre isso.
combine-wine-cheese = Feitos um pro outro. Calma, meus amores. Falta pouco.
combine-wine-chocolates = Isso não é enigma, é sexta-feira.
combine-wine-clothes = Vinho tinto e roupa nova? Vão em bolsos separados.
combine-clothes-cheese = Não! Nunca mais sai. Eu ia ter um fã-clube de ratos pro resto da vida.
combine-phone-receipt = O Jantô não entrega neste plano espiritual. E imagina a taxa.
combine-phone-diary = Não dá pra ligar pra geladeira de verdade. Mas o bilhete dela deve estar aí fora, além desta janela.
combine-diary-old_note = Obras Completas de { $giver }. Dois volumes, um tema: o esquecimento.

facade-gate-with-lighter = É de ferro. Eu só ia conseguir um portão morno. Esse aí sempre foi de exatas.
facade-gate-with-receipt = O cadeado não sabe ler. Essa parte é comigo: os quatro dígitos saem daqui.
facade-gate-with-joint =
    { $family ->
        [yes] O portão já está com os chacras alinhados. As dobradiças é que não.
       *[no] Dizem que é porta de entrada, mas pra portão não serve.
    }
facade-gate-with-hallway_key = O portão está aberto, e nunca teve fechadura. Essa é da porta da escada.
facade-mailbox-with-lighter = É um jeito de quitar boleto. Mas os entregadores deixam coisa útil aí.
facade-mailbox-with-receipt = Não aceitam devolução. E eu gosto de reler o finalzinho.
facade-mailbox-with-joint =
    { $family ->
        [yes] Ia ficar três meses parado em Curitiba.
       *[no] Tenho quase certeza de que pelo correio é outro artigo.
    }
facade-pumpkin-with-lighter = Já está acesa. É a única aqui pronta pra festa.
facade-pumpkin-with-joint =
    { $family ->
        [yes] Ela já tem luz interior. Exibida.
       *[no] Olha esse sorriso. Ela já fumou o dela.
    }
facade-pumpkin-with-rake = Alguém já fez a harmonização facial dela.
facade-street_lamp-with-lighter = Levanto a chama pra mostrar como se faz. Ele pisca, na defensiva.
facade-window-with-broom = Aceno com a vassoura. O vulto acena com outra. Vamos parar por aqui.
facade-window-with-receipt = "Ô de casa! Foi você que pediu?" O vulto faz que não e aponta pro cadeado.

stairs-hallway_door-with-lighter = Madeira maciça. Lá pelo Carnaval pegava fogo. É pra isso que existe chave reserva, e vaso.
stairs-hallway_door-with-receipt = O truque do cartão não funciona com notinha engordurada. Essa porta é das que pedem chave.
stairs-hallway_door-with-rake = É rastelo, não é chave mestra. Mas veio do lugar certo: a sacada.
stairs-balcony_door-with-hallway_key = Essa não está trancada. Quem quer a chave é a porta pesada.
stairs-portrait-with-lighter = Ela olha pro isqueiro. Olha pra mim. Olha pro chinelo. O isqueiro apaga sozinho.
stairs-portrait-with-joint =
    { $family ->
        [yes] Ela funga. No tempo dela, paz interior era uma pia de louça.
       *[no] Escondi atrás das costas. Eu pago boleto, e escondi de um quadro.
    }
stairs-portrait-with-broom = Os olhos dela mostram um cantinho que eu pulei.
stairs-portrait-with-chocolates = O olhar diz que doce é só depois da janta. QUE janta, vó?
stairs-candles-with-lighter = Estão todas acesas. Não vou tirar o emprego de um fantasma.
stairs-candles-with-joint =
    { $family ->
        [yes] As chamas desviam. Vela maldita não curte autocuidado. Vou de isqueiro mesmo.
       *[no] As chamas desviam, escandalizadas. Vou ter que usar o meu isqueiro.
    }
stairs-candles-with-ice_key = Fogo fantasma. Geladinho. Um fogão ajudaria mais.
stairs-candles-with-sanitizer = Na única escada da casa, não. Isso é pra churrasqueira.
stairs-millipede_1-with-rake = Penteei as perninhas. Ficou um galã. Ainda prefiro o chinelo.
stairs-millipede_2-with-lighter = Não. A tradição manda usar o chinelo.
stairs-millipede_3-with-broom = Ele embarca, vai até o ponto final e desce onde subiu.

balcony-pot_1-with-rake = Fiz uma franja na samambaia. Pra cavar, a mão resolve.
balcony-pot_2-with-rake = Espeto contra espeto. Deu empate.
balcony-pot_3-with-rake = Ela pega o rastelo, palita os dentes e devolve.
balcony-pot_3-with-cat_food = Ela rói a lata e desiste. Boa ideia, mas os dentes têm que ser de AÇO.
balcony-pot_3-with-open_cat_food = Senta, planta. Isso é pra uma mesa lá do quintal.
balcony-pot_4-with-rake = A terra está tão fofa que a mão dá conta.
balcony-pot_4-with-hallway_key = Se eu plantar de novo, não nasce um pé de porta. Pra escada.
balcony-pot_5-with-lighter = Ele não queria ser cremado.
balcony-pot_5-with-ice_key = Uma gota d'água, com oito meses de atraso. O manjericão não se comove.
balcony-hammock-with-broom = Cutuquei. Alguém invisível pediu só mais cinco minutinhos.
balcony-moon-with-cheese = Comparei lado a lado. O meu tem mais crateras.
balcony-moon-with-broom = Montei, mirei na lua e dei um pulinho. Nada. Ninguém viu isso.

hallway-living_room_door-with-rake = Rastelo não abre fechadura. Essa porta só atende peixe, e peixe do quintal.
hallway-living_room_door-with-broom = Bati com o cabo, feito vizinho de baixo. Vassoura é pra lugar alto.
hallway-living_room_door-with-lighter = Não vou pôr fogo numa casa da qual eu não posso sair.
hallway-backyard_door-with-living_room_key = Essa nunca trancou. É a outra porta.
hallway-owl_note-with-lighter = Fique à vontade. É plastificado, e eu tenho três vias.
hallway-owl_note-with-joint =
    { $family ->
        [yes] Não defume a minha correspondência!
       *[no] Isto é uma notificação oficial, não é seda!
    }
hallway-clock-with-broom = TIRE isso dos ponteiros! Cole à meia-noite, como todo mundo.
hallway-clock-with-rake = Fiz cócegas no pêndulo. O tempo voou um pouquinho e voltou.
hallway-mirror-with-sanitizer = A assombração estende as mãos, por hábito. Mas a churrasqueira precisa mais.
hallway-mirror-with-clothes = Ponho na frente do corpo. A assombração diz que ficou de morrer.
hallway-mirror-with-lighter = Levanto a chama e a assombração começa a balançar os braços. Pediu pra tocar Raul.

backyard-grill-with-receipt = Uma notinha engordurada queima dois segundos. Essa churrasqueira é movida a álcool.
backyard-grill-with-joint =
    { $family ->
        [yes] É muita churrasqueira pra um incenso só. O isqueiro resolve.
       *[no] Isso ia relaxar o bairro inteiro. O isqueiro é mais do meu tamanho.
    }
backyard-grill-with-broom = Ia queimar bem, mas eu me apeguei a ter dois metros a mais de braço.
backyard-grill-with-rake = Mexo no carvão com cara de especialista. Churrasco é noventa por cento isso, mas não adiantou nada.
backyard-grill-with-cat_food = É assim que se abre uma lata no quintal inteiro. Melhor forçar a tampa.
backyard-grill-with-open_cat_food = Churrasquinho de gato não é isso. Ele quer cru, e na mesa.
backyard-grill-with-ice_key = Esse fogo levou minha sobrancelha. Preciso de algo que tenha a opção Baixo.
backyard-grill-with-cheese = Queijinho na brasa, que nem na praia... Não. Primeiro a alma.
backyard-sanitizer-with-lighter = Aí não! Primeiro ele vai pra churrasqueira, DEPOIS vem a chama.
backyard-cat-with-rake = Ofereci uma coçadinha. Ele aceitou e não deu nada em troca. Esse só recebe em comida.
backyard-cat-with-lighter = De jeito nenhum. Quem sofre nesta história sou eu, e vai continuar assim.
backyard-cat-with-receipt = Ele lambe a gordura e me olha como quem diz: e o prato principal?
backyard-cat-with-joint =
    { $family ->
        [yes] Ele dorme dezenove horas por dia. Podia dar o curso.
       *[no] A erva dele é outra.
    }
backyard-cat-with-cheese = O gato cheira e tenta enterrar.
backyard-cat_house-with-rake = É um MINIrrastelo. Aquela prateleira fica a uma vassoura inteira de distância.
backyard-cat_house-with-open_cat_food = Com serviço de quarto é que ele não desce mesmo. Quero ele na mesa.
backyard-cat_house-with-cat_food = Se eu jogar, o gato fica com a chave E a lata. Primeiro abrir, depois atrair.
backyard-cat_house-with-lighter = Nada de incêndio. É o único imóvel quitado do bairro.
backyard-table-with-broom = Não vou varrer mesa. Mesa é pra servir alguma coisa.
backyard-table-with-rake = De garfo até serve, mas mesa pede comida.
backyard-washing_machine-with-dirty_key = Aquilo lá dentro não é água, e está sorrindo. Não vou tirar isso dele. Um lenço resolve.
backyard-washing_machine-with-clothes = É nova! Essa máquina transformou meu moletom em capa de botijão.
backyard-sheet-with-broom = Bati pra tirar o pó. Ele gemeu: "mais pra baixo, à esquerda".
backyard-sheet-with-dirty_key = O lençol dá um grito e sobe pelo varal. Justo. É pra isso que existe lenço umedecido.

living_room-sombra-with-broom = { $cat } se esfrega nas cerdas e adora. Tem que ser barulho, não cutucão.
living_room-sombra-with-rake = Saiu pelo suficiente pra montar uma cópia. A matriz nem se mexeu. Melhor tentar um barulho.
living_room-sombra-with-lighter = Jamais. E com mais calor a soneca só engrossa.
living_room-sombra-with-ice_key = A chave sumiu no pelo e eu tive que ir buscar. Frio não adianta. E aplauso?
living_room-sombra-with-cheese = Nem um bigode. Se ISTO não acorda, cheiro nenhum acorda. Tem que ser som.
living_room-chairs-with-broom = Cadeira não se varre. Tem que ser no braço, e no meu, como sempre.
living_room-chairs-with-lighter = É mais rápido que arrumar, mas a festa junina já passou.
living_room-office_door-with-rake = Cinco trancas encantadas, e a criatura me traz um rastelinho.
living_room-office_door-with-ice_key = Não tem buraco de chave. Essas trancas querem oferendas. A fechadura de gelo é na cozinha.
living_room-office_door-with-bedroom_key = Porta errada. O quarto fica depois da cozinha.
living_room-sofa-with-broom = Ele masca a ponta, pensativo, e devolve. Deve estar nascendo dente.
living_room-sofa-with-chocolates = Ele já comeu lanche meu que chegue.
living_room-television-with-broom = Uma pancada na lateral. O rosto ficou bem mais nítido, e eu me arrependi.
living_room-television-with-phone = "O rosto no chuvisco deseja parear com o seu aparelho." Recusar.

kitchen-wine_cooler-with-lighter = A fechadura derrete e congela de novo. Eu devia derreter é uma chave, e só um pouco.
kitchen-wine_cooler-with-rake = Não é lata. Fechadura de gelo pede chave de gelo.
kitchen-wine_cooler-with-broom = Dar vassourada perto do único vinho da casa? Nunca.
kitchen-wine_cooler-with-dirty_key = Isso não chega perto de nada que eu pretenda beber.
kitchen-wine_cooler-with-bedroom_key = É de metal, só ia grudar. Essa é do quarto.
kitchen-stove-with-lighter = É de indução. Ele acha fogo uma coisa cafona. Tem um botão.
kitchen-stove-with-joint =
    { $family ->
        [yes] Não tem chama. Ninguém atinge a iluminação por indução.
       *[no] Não tem chama. Ninguém nunca acendeu um por indução, e muita gente tentou.
    }
kitchen-stove-with-chocolates = Brigadeiro de colher... Não! O que precisa derreter aqui é gelo.
kitchen-stove-with-dirty_key = Ela já está à milanesa, mas eu não vou fritar. Vou LIMPAR.
kitchen-stove-with-cheese = Se eu esquentar isso, vão ter que evacuar o além.
kitchen-stove-with-phone = "Aguentar o calor" não era com o celular. Eu já vi o que celular quente faz.
kitchen-freezer-with-ice_key = Acabei de tirar. Esse congelador é mão única.
kitchen-freezer-with-melted_ice_key = Ia dar efeito sanfona. Pra adega!
kitchen-freezer-with-lighter = Descongelar geladeira leva um feriadão. Vou só tirando as coisas.
kitchen-cauldron-with-ice_key = Está fervendo. Eu só ia botar água no feijão. O fogão tem uma potência mais fraca.
kitchen-cauldron-with-dirty_key = Na feijoada vai quase tudo. Quase.
kitchen-cauldron-with-broom = Mexi e dei uma gargalhada. Ah, agora eu entendo as bruxas.
kitchen-dishes-with-wet_wipes = Um lenço contra tudo isso? Seria um sete a um. Ele está reservado pra uma chave.
kitchen-dishes-with-dirty_key = O tentáculo dá uma olhada e me passa um bilhete: "Aqui é louça de família."
kitchen-bedroom_door-with-ice_key = Essa fechadura é comum. Chave de gelo é pra adega.
kitchen-bedroom_door-with-melted_ice_key = Não foi pra essa porta que eu amornei a barriga no fogão. É pra adega.
kitchen-bedroom_door-with-rake = Com fechadura ele é ruim. A vocação dele é caixa de areia, coitado.

bathroom-litter_box-with-broom = Isso só ia democratizar o problema. Preciso de algo pequeno, que peneire.
bathroom-litter_box-with-wet_wipes = Um lenço não dá conta. A caixa é com o rastelo; o lenço é pro que sai dela.
bathroom-litter_box-with-lighter = Com esses gases? Iam achar meu chinelo no Paraguai.
bathroom-litter_box-with-dirty_key = Vontade não falta, mas eu preciso dela. Limpa.
bathroom-litter_box-with-joint =
    { $family ->
        [yes] Um incenso, contra aquilo? Ele é valente, mas é tão jovem.
       *[no] Já tem prensado demais nessa caixa.
    }
bathroom-toilet-with-dirty_key = Os olhos veem a chave, e a tampa fecha devagarinho. Uma voz sugere um lenço umedecido.
bathroom-toilet-with-broom = Uma voz responde: "Tem gente!"
bathroom-sink-with-ice_key = Não tem água morna, nem de outro tipo. O jeito é o fogão.
bathroom-sink-with-wet_wipes = É a coisa mais úmida que essa pia vê em anos. Mas é pra uma chave.
bathroom-safe-with-rake = É uma lata muito bem defendida, mas não. Ele quer quatro formas.
bathroom-safe-with-diary = A senha não está nestas páginas. Está no bilhete da geladeira de verdade, fora desta janela.
bathroom-safe-with-old_note = Não tem botão de coxinha, infelizmente. Esse bilhete é do guarda-roupa.
bathroom-safe-with-receipt = São formas, não números. Pela primeira vez, { $giver } usou uma segunda senha.
bathroom-safe-with-dirty_key = Não tem buraco de chave. E esses dois cheiros não podem se conhecer.
bathroom-mirror-with-wet_wipes = O vapor está do lado de lá. Vou guardar o lenço, e distância.

bedroom-wardrobe-with-rake = Não vou arrombar uma antiguidade. Ele abre por aquele fio que vai pro closet.
bedroom-wardrobe-with-old_note = Ele não quer ler, quer ver a encenação. Nas placas do closet.
bedroom-wardrobe-with-ice_key = Não tem buraco de chave. Só três lâmpadas e um fio pro closet.
bedroom-wardrobe-with-lighter = Não era esse tipo de queima de estoque que eu queria.
bedroom-bed-with-broom = Cutuquei lá embaixo. Alguma coisa deu risadinha e pediu pra parar.
bedroom-bed-with-cheese = O bicho-papão avisa que esse ele não papa.
bedroom-photo-with-old_note = É o terceiro desenho, sem dúvida. Então o último gesto é o beijinho.
bedroom-rug-with-broom = Já varreram coisa demais pra debaixo desse tapete.

closets-skeleton-with-clothes = Ia cair melhor nele. Tudo cai. Não.
closets-skeleton-with-chocolates = Ele agradece, mas não tem estômago pra isso.
closets-skeleton-with-wine = Ia precisar de um rodo junto. A piada é velha, mas ele também.
closets-gesture_pinch-with-old_note = O mesmo formato de gota da coxinha, o desenho número um.
closets-gesture_heart-with-old_note = Um coraçãozinho, igual ao desenho número dois.
closets-gesture_kiss-with-old_note = É a cara de { $giver } no desenho número três.

office-computer-with-phone = "Atualizar os dois aparelhos agora?" Eu tenho até meia-noite, não até quinta.
office-computer-with-broom = Desliguei e liguei de novo, de uma distância segura. Continua possuído.
office-bookshelf-with-lighter = OS DICIONÁRIOS NÃO! Eu ficaria sem palavras!
office-bookshelf-with-diary = Não. Ia ser o único livro com enredo, e os outros iam ficar com inveja.
